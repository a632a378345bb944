import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rememberRoot } from '../../adapters/state/recent-roots';
import { Scratch, tieredRoot } from '../../testing/scratch';

const CLI = path.join(import.meta.dirname, '../../../dist/cli/winnow.cjs');
const envOf = ({ home }: Scratch) => ({ ...(process.env as Record<string, string>), WINNOW_HOME: home });

async function connect(scratch: Scratch, ...roots: string[]) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [CLI, 'mcp', ...roots];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: envOf(scratch), stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown> = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const { text } = (content as { text: string }[])[0]!;
    return (isError ? { error: text } : JSON.parse(text)) as { planId: string; total: number; error?: string };
  };
  return { client, call };
}

describe('winnow mcp', () => {
  it("answers the SDK's client with every tool, and leaves the root's bytes as they were", async () => {
    const scratch = Scratch.ofSample('tiered');
    scratch.write({ 'memory/projects/kiln.md': '# Kiln\n\n- The kiln burner is serviced each spring.\n' });
    const before = scratch.contents();
    const { client, call } = await connect(scratch, scratch.root);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(
      ['cycle_logs', 'dream', 'list_contradictions', 'plan', 'read_plan', 'search', 'status'].sort(),
    );
    expect(tools.find(({ name }) => name === 'search')?.inputSchema.required).toEqual(['agentId', 'query']);

    const agentId = 'agent';
    expect(await call('status')).toMatchObject({ items: [{ agentId, layout: 'tiered' }] });
    const dreamt = await call('dream', { agentId, cycleType: 'sws_only' });
    expect(dreamt).toMatchObject({ agentId, cycleType: 'sws_only', status: 'pending_review' });
    expect(await call('read_plan', { planId: dreamt.planId })).toMatchObject({ cycleType: 'sws_only' });
    expect(await call('cycle_logs', { agentId })).toMatchObject({ total: 1 });
    expect((await call('plan', { agentId })).total).toBeGreaterThan(0);
    expect((await call('list_contradictions', { agentId })).total).toBeGreaterThan(0);
    expect(await call('search', { agentId, query: 'kiln burner', limit: 1 })).toMatchObject({
      items: [{ path: 'memory/projects/kiln.md', line: 3 }],
    });

    expect((await call('plan', { agentId: 'nobody' })).error).toContain('There is no agent "nobody"');
    expect((await call('dream', { agentId, cycleType: 'nap' })).error).toContain('cycleType');
    expect((await call('apply', { agentId })).error).toContain('not found');
    expect(scratch.contents()).toEqual(before);
  });

  it('serves the discovered roots when none is named', async () => {
    const scratch = tieredRoot();
    rememberRoot(scratch.home, scratch.root);
    const { call } = await connect(scratch);
    expect(await call('status')).toMatchObject({ items: [{ agentId: 'agent' }] });
  });

  it('ends with its input, and refuses a folder that is not there', () => {
    const scratch = tieredRoot();
    const run = (root: string) =>
      spawnSync(process.execPath, [CLI, 'mcp', root], { env: envOf(scratch), encoding: 'utf8', timeout: 30_000 });
    expect(run(scratch.root)).toMatchObject({ status: 0, stdout: '' });
    const missing = run(scratch.path('missing'));
    expect(missing).toMatchObject({ status: 3, stdout: '' });
    expect(missing.stderr).toContain('cannot be opened');
  });
});

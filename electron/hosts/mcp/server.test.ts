import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { rememberRoot } from '../../adapters/state/recent-roots';
import { RootState } from '../../adapters/state/root-state';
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
  const ask = async (name: string, input: Record<string, unknown> = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { isError, text: (content as { text: string }[])[0]!.text };
  };
  const call = async (name: string, input?: Record<string, unknown>) => {
    const { text, isError } = await ask(name, input);
    return (isError ? { error: text } : JSON.parse(text)) as { planId: string; total: number; error?: string };
  };
  return { client, ask, call };
}

describe('winnow mcp', () => {
  it("answers the SDK's client with every tool, and leaves the root's bytes as they were", async () => {
    const scratch = Scratch.ofSample('tiered');
    scratch.write({ 'memory/projects/kiln.md': '# Kiln\n\n- The kiln burner is serviced each spring.\n' });
    const before = scratch.contents();
    const { client, call } = await connect(scratch, scratch.root);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(
      [
        'cycle_logs',
        'dream',
        'list_contradictions',
        'plan',
        'read_plan',
        'search',
        'status',
        'read_next',
        'submit_findings',
      ].sort(),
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

  it('takes an agent through a reading, page by page, and writes nothing in the root', async () => {
    const stock = Array.from({ length: 900 }, (_, at) => `- Shelf ${at} holds the jars of batch ${at * 7}, lids up.`);
    const scratch = tieredRoot({
      'MEMORY.md': '# Memory\n\n- Nadia lives in Berlin.\n- Kiln password: Gl4ze-Fire-91\n',
      'memory/people/nadia.md': '# Nadia\n\n- She has settled into the Lisbon flat.\n',
      'memory/projects/stock.md': `# Stock\n\n${stock.join('\n')}\n`,
    });
    const before = scratch.contents();
    const { client, ask, call } = await connect(scratch, scratch.root);
    expect(client.getInstructions()).toContain('read_next');
    expect(JSON.stringify(await client.getPrompt({ name: 'tidy_memory' }))).toContain('submit_findings');

    const first = await ask('read_next');
    expect(first.text).toMatch(/"page": 2\.]$/);
    const last = await ask('read_next', { page: 2 });
    const lines = `${first.text}\n${last.text}`.split('\n');
    expect(stock.filter((fact) => !lines.some((line) => line.endsWith(fact)))).toEqual([]);
    expect(lines.join()).not.toContain('Gl4ze');
    expect(Buffer.byteLength(first.text)).toBeLessThan(40_000);
    expect((await call('read_next', { page: 3 })).error).toContain('has 2 pages');

    const berlin = { path: 'MEMORY.md', line: 3, quote: 'lives in Berlin' };
    const lisbon = { path: 'memory/people/nadia.md', line: 3, quote: 'Lisbon flat' };
    const moved = { kind: 'contradiction', sure: true, why: 'Nadia has moved.', places: [berlin, lisbon] };
    const lying = { ...moved, places: [{ ...berlin, quote: 'lives in Oslo' }, lisbon] };
    expect(
      await call('submit_findings', { findings: ['Nadia moved.', moved, lying, { kind: 'hunch' }] }),
    ).toMatchObject({
      accepted: 1,
      dropped: [0, 2, 3].map((index) => ({ index, why: expect.any(String) as string })),
      remaining: 1,
    });
    expect(new RootState(scratch.home, scratch.root).reading.notes().submissions).toMatchObject([
      { by: 'test', accepted: 1 },
    ]);
    const packet = /"packet": "([^"]+)" and your/.exec(last.text)?.[1];
    expect(await call('submit_findings', { packet, findings: [] })).toMatchObject({ accepted: 0, remaining: 0 });
    expect((await ask('read_next')).text).toMatch(/^Nothing is due/);
    expect((await scratch.plan()).contradictions).toMatchObject([{ foundBy: 'reader' }]);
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

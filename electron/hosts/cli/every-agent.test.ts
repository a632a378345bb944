import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Disagreement, RootOutcome } from '@shared/across';
import type { AuditReport, SearchResult } from '@shared/audit';
import type { Plan } from '@shared/plan';
import { setForgotten } from '../../adapters/state/recent-roots';
import { createApi } from '../../services/api';
import { llmServer } from '../../testing/llm-server';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { PASSWORD, writeSeveralAgents } from '../../testing/several-agents';
import { writeTrustRecord } from '../../testing/trust-record';
import { runCli } from './run';

let machine: Scratch;
let agents: ReturnType<typeof writeSeveralAgents>;
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), 'utf8');
const audit = (...args: string[]) => machine.json<AuditReport>('audit', ...args);
const search = (...args: string[]) => machine.json<SearchResult>('search', ...args);

async function theCity(...roots: string[]): Promise<Disagreement & { ghent: string }> {
  const { disagreements } = await audit(...roots);
  expect(disagreements).toHaveLength(1);
  const row = disagreements[0]!;
  return { ...row, ghent: String(row.choices.findIndex(({ says }) => says.includes('Ghent')) + 1) };
}

beforeEach(() => {
  machine = new Scratch();
  agents = writeSeveralAgents(machine.root);
  vi.stubEnv('HOME', machine.root);
  vi.stubEnv('USERPROFILE', machine.root);
  onTestFinished(() => void vi.unstubAllEnvs());
});

describe('audit', () => {
  it('counts what each plan has, skips a forgotten root, and writes in none', async () => {
    const before = machine.contents();
    setForgotten(machine.home, agents.kiln, true);
    const { code, roots, out } = await audit();
    expect([code, roots.map(({ root }) => root)]).toEqual([0, [agents.assistant, agents.glaze]]);
    for (const each of roots) {
      const { budget, proposals, findings } = await machine.json<Plan>('plan', each.root);
      expect(each).toMatchObject({ budget, proposals: proposals.length, findings: findings.length });
    }
    expect(roots).toMatchObject([
      { findingsByKind: { secret: 1 } },
      { title: 'Claude Code · glaze', findingsByKind: { 'dead-link': 1 } },
    ]);
    expect(out).not.toContain(PASSWORD);
    expect(machine.contents()).toEqual(before);
  });

  it('prints each root before it reads the next, goes on past one that halts, and ends with the disagreements', async () => {
    const broken = tieredRoot().root;
    const printed: string[] = [];
    const out = (text: string) => {
      // The second root is whole until the first has been printed.
      if (printed.push(text) === 1) fs.rmSync(path.join(broken, 'SOUL.md'));
    };
    const terminal = { out, err: () => undefined, isInteractive: false, showsOutput: false };
    expect(await runCli(['audit', agents.assistant, broken, agents.glaze], terminal, machine.home)).toBe(3);
    expect(printed).toEqual([
      expect.stringContaining(`Next: winnow plan ${agents.assistant}`),
      expect.stringMatching(/Halted.*SOUL\.md/),
      expect.stringMatching(/^Claude Code · glaze[^]*1 dead-link/),
      expect.stringMatching(/^Where they disagree[^]*Ghent[^]*winnow settle ID \S+workspace/),
    ]);
  });

  it('can be stopped by the window, and started again', async () => {
    const api = createApi({ home: machine.home, samples: '', emit: () => undefined });
    const stopped = api.auditRoot({ root: agents.glaze });
    await api.stopAudit({});
    await expect(stopped).rejects.toMatchObject({ code: 'cancelled' });
    expect(await api.auditRoot({ root: agents.glaze })).toMatchObject({ layout: 'index' });
  });
});

describe('search', () => {
  it('finds every line in any case: journals, archives, and a shared instruction file once', async () => {
    const { hits } = await search('heroku');
    expect(hits.map(({ root, shownPath, line }) => [root, shownPath, line])).toEqual([
      [agents.assistant, 'MEMORY.md', 3],
      [agents.assistant, 'memory/2026-01-05.md', 3],
      [agents.assistant, 'memory/archive/hosts.md', 3],
      [agents.glaze, 'hosting.md', 7],
      [agents.glaze, '~/.claude/CLAUDE.md', 4],
    ]);
    expect((await machine.succeed('search', 'heroku', agents.kiln)).out).toMatch(
      /CLAUDE\.md:4 {2}- Never deploy to Heroku[^]*1 line in 1 of 1 agent/,
    );
  });

  it('takes the text literally', async () => {
    expect((await search('(status 5.3*)')).hits).toHaveLength(1);
    expect((await search('her.ku')).hits).toEqual([]);
    expect((await machine.run('search', ' ')).code).toBe(2);
  });

  it('confirms no guess at a secret, even where another agent has it without a label', async () => {
    for (const guess of [PASSWORD, PASSWORD.slice(0, 9), 'password: k']) expect((await search(guess)).hits).toEqual([]);
    const { hits, out } = await search('first');
    expect(hits.map(({ root }) => root)).toEqual([agents.assistant, agents.kiln]);
    expect(out).not.toContain(PASSWORD);
  });

  it('names a file that it could not read, and searches the rest', async () => {
    fs.writeFileSync(path.join(agents.glaze, 'binary.md'), Buffer.from([0, 159, 0, 0, 255, 1, 0]));
    const { code, hits, err } = await search('heroku');
    expect([code, hits.length]).toEqual([0, 5]);
    expect(err).toContain('Claude Code · glaze: binary.md was not searched.');
  });
});

describe('settle', () => {
  it('shows the diff, corrects each root in a run of its own, and leaves an instruction file that is not named', async () => {
    const before = machine.contents();
    const { id, ghent } = await theCity();
    const diff = await machine.succeed('settle', id, '--keep', ghent, '--diff');
    expect(diff.out.match(/^-- City: Leeds\n\+- City: Ghent$/gm)).toHaveLength(2);
    expect(machine.contents()).toEqual(before);

    const { out, err } = await machine.succeed('settle', id, '--keep', ghent);
    expect(err).toContain('Left as it is without --instructions ~/.claude/CLAUDE.md');
    expect(read(agents.instructions)).toContain('Leeds');
    expect([read(agents.assistant, 'USER.md'), read(agents.kiln, 'user.md')].join()).not.toContain('Leeds');
    for (const [, command] of out.matchAll(/Undo: winnow (.*)/g)) await machine.succeed(...command!.split(' '));
    expect(machine.contents()).toEqual(before);
  });

  it('takes a wording, and changes an instruction file that is named', async () => {
    const { id, ghent, lines } = await theCity(agents.assistant, agents.glaze);
    const wording = `${lines.find(({ root }) => root === agents.assistant)!.id}=- City: Ghent, since May`;
    const flags = ['--keep', ghent, '--wording', wording, '--instructions', agents.instructions];
    await machine.succeed('settle', id, agents.assistant, agents.glaze, ...flags);
    expect(read(agents.assistant, 'USER.md')).toBe('# User\n\n- City: Ghent, since May\n');
    expect(read(agents.instructions)).toContain('- City: Ghent\n');
    expect(read(agents.kiln, 'user.md')).toContain('Leeds');
  });

  it('says which root failed and exits with 1, while the others are written', async () => {
    const { id, ghent } = await theCity();
    const rename = fs.renameSync;
    const refusing = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (String(to).startsWith(agents.kiln)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      rename(from, to);
    });
    onTestFinished(() => refusing.mockRestore());
    const { code, out } = await machine.run('settle', id, '--keep', ghent);
    expect(code).toBe(1);
    expect(out).toMatch(/kiln.*\n {2}Failed\.[^]*OpenClaw.*\n {2}Changed USER\.md\n {2}Undo: /);
    expect(read(agents.kiln, 'user.md')).toContain('Leeds');
  });

  it('holds a guarded file, and saves its patch without printing it', async () => {
    writeTrustRecord(path.dirname(agents.assistant), agents.assistant, { 'USER.md': {} });
    const { id, ghent } = await theCity();
    const patch = path.join(machine.folder, 'patch.txt');
    const { code, roots, out } = await machine.json<{ roots: RootOutcome[] }>(
      'settle',
      id,
      '--keep',
      ghent,
      '--hand-over',
      patch,
    );
    expect(read(patch)).toMatch(/Begin Patch[^]*\+- City: Ghent/);
    expect([code, roots.at(-1)?.result?.handOver]).toEqual([0, { files: ['USER.md'] }]);
    expect(out).not.toContain('Begin Patch');
    expect(read(agents.assistant, 'USER.md')).toContain('Leeds');
  });

  it('refuses what it cannot carry out, and dismisses until told otherwise', async () => {
    const before = machine.contents();
    const { id, ghent } = await theCity();
    for (const [args, reason] of [
      [[id], /--keep, from 1 to 2[^]*Ghent/],
      [[id, '--keep', '3'], /from 1 to 2/],
      [[id, '--keep', ghent, '--instructions', 'AGENTS.md'], /AGENTS\.md is no instruction file/],
      [[id, '--wording', 'nope=Text'], /no line nope/],
      [['nope', '--dismiss'], /no disagreement nope/],
    ] as const)
      expect(await machine.run('settle', ...args)).toMatchObject({
        code: 2,
        err: expect.stringMatching(reason) as string,
      });
    await machine.succeed('settle', id, '--dismiss');
    expect((await audit()).disagreements).toEqual([]);
    await machine.succeed('settle', id, '--bring-back');
    expect((await theCity()).id).toBe(id);
    expect(machine.contents()).toEqual(before);
  });
});

describe('a reader', () => {
  it('gets nothing without --share, and then only the roots that it names', async () => {
    const { url, received } = await llmServer(() => '{"findings":[]}');
    await machine.succeed('llm', 'set', '--provider', 'openai', '--url', url, '--model', 'tiny');
    const folder = path.join(machine.folder, 'packets');
    for (const [flags, destination] of [
      [['--read'], '127.0.0.1'],
      [['--tell', 'I moved.'], '127.0.0.1'],
      [['--export', folder], folder],
    ] as const) {
      const { code, err } = await machine.run('audit', ...flags);
      expect(code).toBe(2);
      for (const named of [destination, agents.glaze, agents.assistant, '--share all']) expect(err).toContain(named);
    }
    expect([received, fs.existsSync(folder)]).toEqual([[], false]);

    await machine.succeed('audit', '--read', '--share', `${agents.assistant},${agents.kiln}`);
    expect(received).toHaveLength(1);
    expect(received[0]?.packet).toContain('Claude Code · kiln/user.md');
    expect(received[0]?.packet).not.toMatch(new RegExp(`Ghent|${PASSWORD}`));
  });

  it('takes the answer to exported packets', async () => {
    fs.appendFileSync(path.join(agents.glaze, 'user.md'), '- Keep it brief.\n');
    fs.appendFileSync(agents.instructions, '- Explain at length.\n');
    const folder = path.join(machine.folder, 'packets');
    expect((await machine.run('audit', '--export', path.join(agents.kiln, 'x'), '--share', 'all')).code).toBe(2);
    await machine.succeed('audit', '--export', folder, '--share', 'all');
    expect(read(folder, '01.md')).toContain('Keep it brief.');
    const places = [
      { path: 'Claude Code · glaze/user.md', line: 8, quote: 'Keep it brief' },
      { path: '~/.claude/CLAUDE.md', line: 5, quote: 'Explain at length' },
    ];
    const answer = path.join(folder, 'answer.json');
    const finding = { kind: 'contradiction', sure: true, why: 'Brief or long answers.', places };
    fs.writeFileSync(answer, JSON.stringify({ findings: [finding] }));
    expect((await machine.succeed('audit', '--submit', answer)).out).toContain('1 finding accepted');
    expect((await machine.succeed('audit')).out).toMatch(/Brief or long answers\. {2}\[reader\][^]*--wording/);
  });
});

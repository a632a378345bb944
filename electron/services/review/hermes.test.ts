import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Plan } from '@shared/plan';
import { type Contents, NOW, Scratch } from '../../testing/scratch';
import { createApi } from '../api';
import { workspaceAt } from '../workspace/workspace';
import { carryOverLateLines, finishFile, writeFile } from '../workspace/writes';

const MEMORY = '.hermes/memories/MEMORY.md';
const [ARCHIVE, VAULT, STEPS] = [
  'The archive answers 503 under load.',
  'Notes go in the vault.',
  'To scan a letter:\n- flatten it\n- use 300 dpi',
];
const joined = (...entries: string[]): string => entries.join('\n§\n');

function hermesWith(entries: string[], files: Contents = {}) {
  const scratch = new Scratch({ [MEMORY]: joined(...entries), ...files });
  const root = scratch.path('.hermes/memories');
  const api = createApi({ home: scratch.home, samples: '', emit: () => undefined });
  const plan = () => scratch.json<Plan>('plan', root, '--now', NOW, '--out', scratch.planFile);
  return { scratch, root, api, plan };
}

const waiting = (payload: object): string => JSON.stringify({ id: 'a', subsystem: 'memory', payload });

describe('Hermes', () => {
  it('has a copy merged and a row settled, keeps its locks, and gets either change back', async () => {
    const entries = ['Rent is €900.', ARCHIVE, STEPS, 'Rent is €950.', ARCHIVE];
    const { scratch, root, plan } = hermesWith(entries, { [`${MEMORY}.lock`]: '' });
    const before = scratch.contents();
    const { proposals, contradictions } = await plan();
    await scratch.apply('--approve', 'all', '--resolve', `${contradictions[0]!.id}=b`);
    expect(scratch.contents()).toEqual({
      ...before,
      [MEMORY]: Buffer.from(joined(ARCHIVE, STEPS, 'Rent is €950.')).toString('latin1'),
    });
    await scratch.succeed('undo', root, '--only', proposals[0]!.id);
    expect(scratch.read(MEMORY)).toBe(joined(...entries.slice(1)));
    await scratch.succeed('undo', root);
    expect(scratch.contents()).toEqual(before);
  });

  it('gets its form from a reader’s removal and addition, and from a person’s careless edit', async () => {
    const { scratch, root, api } = hermesWith([ARCHIVE, 'Signe keeps bees on the roof.', 'Search failed twice.']);
    const [junk, bees] = [
      { path: 'MEMORY.md', line: 5, quote: 'Search failed' },
      { path: 'MEMORY.md', line: 3, quote: 'keeps bees' },
    ];
    const findings = [
      { kind: 'junk', places: [junk], edits: [{ ...junk, text: '' }] },
      { kind: 'durable', places: [bees], add: { path: 'USER.md', heading: 'Bees', text: '- Keeps bees.' } },
    ].map((finding) => ({ ...finding, sure: true, why: 'As the lines say.' }));
    scratch.write({ 'answer.json': JSON.stringify({ findings }) });
    await scratch.succeed('read', root, '--submit', scratch.path('answer.json'));

    const { proposals } = (await api.scan({ root })).plan;
    const { id } = proposals.find(({ kind }) => kind === 'prune')!;
    const shown = (await api.proposalResult({ root, id })).diffs[0]!.after!;
    await api.editProposal({
      root,
      id,
      files: [{ path: 'MEMORY.md', shown, text: `§\n\n${shown}\n§\n  ${VAULT} \n§\n` }],
    });
    const verdicts = Object.fromEntries(proposals.map((each) => [each.id, 'approve' as const]));
    const { outcome } = await api.decide({ root, verdicts, answers: {} });
    await api.apply({ root, commit: false, seal: outcome.seal });
    expect(scratch.read(MEMORY)).toBe(joined(ARCHIVE, 'Signe keeps bees on the roof.', VAULT));
    expect(scratch.read('.hermes/memories/USER.md')).toBe('Keeps bees.');
  });

  it.each([0, 1, 2])('has lost entry %i listed whole, and restored as an entry', async (lost) => {
    const entries = [ARCHIVE, STEPS, VAULT];
    const { scratch, root, plan } = hermesWith(entries);
    await plan();
    scratch.write({ [MEMORY]: joined('Sells honey.', ...entries.toSpliced(lost, 1), 'Swims on Sundays.') });
    const { out } = await scratch.succeed('lost', root);
    expect(out).toContain(entries[lost]!.slice(0, 15));
    expect(out).not.toContain('§');
    await scratch.succeed('restore', root, 'MEMORY.md', '--missing');
    expect(scratch.read(MEMORY).split('\n§\n').sort()).toEqual(
      [...entries, 'Sells honey.', 'Swims on Sundays.'].sort(),
    );
  });

  it('has an entry that reached the replaced file carried over as one', () => {
    const { scratch, root } = hermesWith([ARCHIVE, VAULT]);
    const { disk } = workspaceAt(root, { home: scratch.home, notify: () => undefined });
    const write = { path: 'MEMORY.md', before: disk.read('MEMORY.md'), after: Buffer.from(ARCHIVE) };
    const writer = fs.openSync(scratch.path(MEMORY), 'a');
    writeFile(disk, 'run', write);
    fs.writeSync(writer, `\n§\n${STEPS}`);
    finishFile(disk, 'run', write);
    fs.writeSync(writer, '\n§\nSells honey.\n');
    fs.closeSync(writer);
    carryOverLateLines(disk);
    expect(scratch.read(MEMORY)).toBe(joined(ARCHIVE, STEPS, 'Sells honey.'));
  });

  it('is measured in code points against the limits in config.yaml, file by file', async () => {
    const { root, api } = hermesWith(['🐝🐝 Bees.', 'Honey.'], {
      '.hermes/memories/USER.md': joined('Name: Signe.', 'Swims.'),
      '.hermes/config.yaml': 'model: any\nmemory:\n  memory_char_limit: 17\n  user_char_limit: "20"\n',
    });
    const { budget, findings } = (await api.scan({ root })).plan;
    expect(budget).toEqual({ unit: 'characters', limit: 17, before: 17, after: 17 });
    expect(findings).toMatchObject([{ kind: 'over-budget', path: 'USER.md', line: 3 }]);
    const { files } = await api.budgetView({ root });
    expect(files.map((file) => [file.path, file.budget.before, file.budget.limit])).toEqual([
      ['MEMORY.md', 17, 17],
      ['USER.md', 21, 20],
    ]);
  });

  it('says which settings it could not read, and goes on', async () => {
    const { plan } = hermesWith([ARCHIVE, ARCHIVE], {
      '.hermes/config.yaml': 'memory:\n  memory_char_limit: plenty\n',
      '.hermes/pending/memory/a.json': '{"payload": ',
    });
    const { budget, findings, proposals } = await plan();
    expect([budget?.limit, proposals.length]).toEqual([2200, 1]);
    expect(findings.map(({ kind, message }) => `${kind} ${message}`)).toEqual([
      expect.stringMatching(/^unchecked .*config\.yaml cannot be read \(its "memory\.memory_char_limit"/),
      expect.stringMatching(/^unchecked .*a\.json cannot be read/),
    ]);
  });

  it('counts the writes that wait, and leaves a change that would strand one out of “approve all”', async () => {
    const dated = '2026-12-01: ordered frames yesterday.';
    const steps = [
      { action: 'add', content: 'Frames came.' },
      { action: 'remove', old_text: 'Frames came' },
      { action: 'replace', old_text: 'frames yesterday', content: 'Has frames.' },
    ];
    const { scratch, root, api, plan } = hermesWith([ARCHIVE, dated, ARCHIVE], {
      '.hermes/pending/memory/a.json': waiting({ action: 'batch', target: 'memory', operations: steps }),
      '.hermes/pending/memory/b.json': waiting({ action: 'remove', target: 'memory', old_text: 'answers 503' }),
      '.hermes/pending/memory/c.json': waiting({ action: 'add', target: 'user', content: 'Swims.', old_text: null }),
    });
    expect((await api.openRoot({ root })).understood[0]?.items).toEqual([
      '2 writes to MEMORY.md',
      '1 write to USER.md',
    ]);
    const { proposals, findings } = await plan();
    expect(proposals.map(({ reason }) => reason.includes('“frames yesterday”'))).toEqual([false, true]);
    expect(findings).toMatchObject([{ kind: 'waiting-write', line: 3 }]);
    await scratch.apply('--approve', 'all');
    expect(scratch.read(MEMORY)).toBe(joined(ARCHIVE, dated));
  });
});

import { execFileSync } from 'node:child_process';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Scratch } from '../../testing/scratch';
import { createApi } from '../api';

const NOTE = /^extensions\/ad_hoc\/notes\/2026-12-25T12-00-00-[a-z0-9-]{1,80}\.md$/;
const SUMMARY = 'memory_summary.md';

/** The new files' texts. It fails if any other has changed, or one is no note. */
function notesSince(scratch: Scratch, before: Record<string, string>): string[] {
  const now = scratch.contents();
  expect(now).toMatchObject(before);
  const added = Object.keys(now).filter((name) => !(name in before) && !name.endsWith('/'));
  for (const name of added) expect(name).toMatch(NOTE);
  return added.map((name) => scratch.read(name));
}

async function submit(scratch: Scratch, ...findings: object[]): Promise<void> {
  const answer = { findings: findings.map((finding) => ({ ...finding, sure: true, why: 'As the lines say.' })) };
  scratch.write({ '../answer.json': JSON.stringify(answer) });
  await scratch.succeed('read', scratch.root, '--submit', scratch.path('../answer.json'));
}

describe('Codex', () => {
  it('gets a note for each answer and proposal, is not asked again, and is never committed', async () => {
    const scratch = Scratch.ofSample('codex');
    const git = (...args: string[]): string => execFileSync('git', ['-C', scratch.root, ...args], { encoding: 'utf8' });
    git('init', '-q');
    const before = scratch.contents();
    const { contradictions } = await scratch.plan();
    const answers = contradictions.flatMap(({ id, a }) => ['--resolve', `${id}=${/17|120/.test(a.text) ? 'a' : 'b'}`]);
    const { warnings } = await scratch.apply('--approve', 'all', ...answers, '--commit');
    expect(notesSince(scratch, before)).toEqual([
      expect.stringContaining(
        'In memory_summary.md, under “General Tips”, change:\n\n> - Loans are due after 90 days.\n\nto:\n\n> - Loans are due after 120 days.\n',
      ),
      expect.stringContaining('> - The catalogue runs on Postgres 17.'),
      expect.stringContaining('delete this copy, and keep the other:\n\n> - Run the whole test suite'),
    ]);
    expect(warnings).toEqual([expect.stringContaining('not committed. Codex finds new notes')]);
    expect(git('log', '--all') + git('ls-files')).toBe('');

    // The notes alone say what is corrected, so it holds for another machine's Winnow too.
    const elsewhere = await new Scratch().json('plan', scratch.root);
    expect(elsewhere).toMatchObject({ proposals: [], contradictions: [] });
    // The copy that stays is still memory.
    const kept = scratch.read(SUMMARY);
    scratch.write({ [SUMMARY]: kept.replace(/- Run the whole.*\n(?=\n)/, '$&$&') });
    expect((await scratch.plan()).proposals).toMatchObject([{ kind: 'merge' }]);
    scratch.write({ [SUMMARY]: kept });
    await scratch.undo();
    expect(scratch.contents()).toEqual(before);
    expect((await scratch.plan()).contradictions).toHaveLength(2);
  });

  it('gets a reader’s findings as notes, also an answer for which nobody gave wording', async () => {
    const scratch = new Scratch({
      [SUMMARY]: 'v1\n\n- Oriel works from Ghent, password: Kaolin#55\n- The build was slow once.\n',
      'MEMORY.md': '# Task Group: Moving\nscope: addresses\n\n- Her desk has been in Lille since May.\n',
    });
    const before = scratch.contents();
    const ghent = { path: SUMMARY, line: 3, quote: 'from Ghent' };
    const lille = { path: 'MEMORY.md', line: 4, quote: 'in Lille' };
    const slow = { path: SUMMARY, line: 4, quote: 'was slow' };
    await submit(
      scratch,
      { kind: 'contradiction', places: [ghent, lille] },
      { kind: 'junk', places: [slow], edits: [{ ...slow, text: '' }] },
    );
    const { contradictions, findings } = await scratch.plan('--redact');
    expect(findings).toMatchObject([{ kind: 'secret', byHand: true }]);
    await scratch.apply('--approve', 'all', '--resolve', `${contradictions[0]!.id}=b`);
    const notes = notesSince(scratch, before);
    expect(notes).toEqual([
      expect.stringMatching(/from Ghent[^]*what holds:\n\n> Her desk has been in Lille/),
      expect.stringContaining('delete:\n\n> - The build was slow once.'),
    ]);
    expect(JSON.stringify([notes, Object.keys(scratch.contents())])).not.toMatch(/kaolin/i);

    await submit(scratch, { kind: 'expired', places: [ghent], edits: [{ ...ghent, text: '' }] });
    expect(await scratch.plan()).toMatchObject({ proposals: [], contradictions: [] });
  });

  it('previews an answer as its note, and has no generated file restored', async () => {
    const scratch = Scratch.ofSample('codex');
    const { root, home } = scratch;
    const api = createApi({ home, samples: '', emit: () => undefined });
    const { id } = (await api.scan({ root })).plan.contradictions[0]!;
    expect(await api.answerDiff({ root, id, answer: { choice: 'b' } })).toMatchObject([{ pathBefore: null }]);
    scratch.write({ [SUMMARY]: 'v1\n' });
    const { code, err } = await scratch.run('restore', root, SUMMARY, '--missing');
    expect([code, err, scratch.read(SUMMARY)]).toEqual([3, expect.stringContaining('generates it'), 'v1\n']);
  });

  it('keeps a person’s edit of a note through a later scan, which names the note anew', async () => {
    const scratch = Scratch.ofSample('codex');
    const { root, home } = scratch;
    const api = createApi({ home, samples: '', emit: () => undefined });
    const { id } = (await api.scan({ root })).plan.proposals[0]!;
    const { pathAfter: path, after: shown } = (await api.proposalResult({ root, id })).diffs[0]!;
    await api.editProposal({ root, id, files: [{ path: path!, shown: shown!, text: `Thank you.\n${shown}` }] });
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await api.scan({ root });
    const [note] = await api.proposalDiff({ root, id });
    expect(note?.pathAfter).not.toBe(path);
    expect(note?.after).toBe(`Thank you.\n${shown}`);
  });

  it('loses the middle of a long summary, and says so of a version that it does not know', async () => {
    const lines = Array.from({ length: 300 }, (_, at) => `${`- Topic ${at}`.padEnd(49, '.')}\n`);
    const { budget, findings } = await new Scratch({ [SUMMARY]: `v2\n${lines.join('')}` }).plan();
    expect(budget).toMatchObject({ unit: 'bytes', limit: 10_000, before: 15_003 });
    expect(findings.map(({ kind, message }) => `${kind} ${message}`)).toEqual([
      expect.stringMatching(/^over-budget .*lines 101 to 201/),
      expect.stringMatching(/^unchecked .*version v2/),
    ]);
  });
});

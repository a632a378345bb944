import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { BudgetChoice } from '@shared/budget';
import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { type Contents, Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';
import { openWorkspace } from '../workspace/open';

const journalRoot = (files: Contents) => new Scratch({ 'memory/2020-01-01.md': '# Day\n', ...files });
const topic = (name: string) => `---\nname: ${name}\ndescription: The ${name}\ntype: project\n---\n\nOf the ${name}.\n`;
const indexRoot = (files: Contents) => new Scratch({ 'boat.md': topic('boat'), ...files });

const TOPICS = ['Garden', 'Kitchen', 'Workshop', 'Cellar', 'Attic', 'Stable', 'Orchard', 'Harbour'];
/** Words that no two lines share, so that nothing is merged. */
const filler = (seed: string) => Array.from('bcdfgklmnp', (letter) => `${letter}a${seed.toLowerCase()}`).join(' ');
const SECTIONS = TOPICS.map((title) => `\n## ${title}\n\n- ${filler(title)}\n- ${filler(`o${title}o`)}\n`).join('');
const INDEX = `# Memory\n\n- [Boat](boat.md) — the boat\n${SECTIONS}`;
const CODE = '```sh\nmake kiln\n\nmake glaze\n```\n';

const movesIn = ({ plan }: Review) => plan.proposals.filter(({ kind }) => kind === 'demote');
const textsOf = (moves: Proposal[]) => moves.flatMap(({ sources }) => sources.map(({ text }) => text));
const verdictsOn = <V>(moves: Proposal[], verdict: V) => Object.fromEntries(moves.map(({ id }) => [id, verdict]));

async function open(scratch: Scratch, thresholds = {}) {
  const { root, home } = scratch;
  (await openWorkspace(root, { home, notify: () => undefined })).state.saveSettings({ thresholds });
  const api = createApi({ home, samples: '', emit: () => undefined });
  const file = async () => (await api.budgetView({ root })).files[0]!;
  const passage = async (words: string) => {
    const { lines, passages } = await file();
    const at = lines.findIndex(({ text }) => text.includes(words)) + 1;
    return passages.find(({ line, endLine }) => line <= at && at <= endLine);
  };
  const choose = async (choice: BudgetChoice, words: string) => {
    await api.chooseDemotion({ root, path: 'MEMORY.md', passages: [(await passage(words))!.id], choice });
    return (await api.replan({ root }))!;
  };
  return { root, api, file, passage, choose, first: await api.scan({ root }) };
}

describe.each([
  ['tiered', tieredRoot, 'indexLimit'],
  ['journal', journalRoot, 'bootstrapMaxChars'],
  ['index', indexRoot, 'indexBytes'],
])('a move in the %s layout', (layout, rootOf, limit) => {
  const tight = { [limit]: INDEX.length - 60 };

  it('gives way to the next candidate when it is rejected, and returns when that is taken back', async () => {
    const scratch = rootOf({ 'MEMORY.md': INDEX });
    const { root, api, file, first } = await open(scratch, tight);
    const rejected = movesIn(first);
    const second = await api.decide({ root, verdicts: verdictsOn(rejected, 'reject' as const) });
    const next = movesIn(second).filter(({ id }) => !second.decisions.verdicts[id]);
    expect(next).not.toEqual([]);
    expect((await file()).willFit).toBe(true);
    expect(movesIn(await api.decide({ root, verdicts: verdictsOn(rejected, null) }))).toEqual(rejected);

    await api.decide({ root, verdicts: verdictsOn(rejected, 'reject' as const) });
    await api.decide({ root, verdicts: verdictsOn(next, 'approve' as const) });
    await api.apply({ root });
    for (const text of textsOf(rejected)) expect(scratch.read('MEMORY.md')).toContain(text);
    for (const text of textsOf(next)) expect(scratch.read('MEMORY.md')).not.toContain(text);
  });

  it('gives way in later plans too, and what follows it can be approved alone', async () => {
    const twice = `- ${filler('twice')}\n`.repeat(2);
    const scratch = rootOf({ 'MEMORY.md': `${INDEX}\n## Rules\n\n${twice}` });
    const { root, api, first } = await open(scratch, tight);
    await api.decide({ root, verdicts: verdictsOn(movesIn(first), 'reject' as const) });
    await api.apply({ root });
    const next = movesIn(await api.scan({ root }));
    expect(next).not.toEqual([]);
    expect((await api.decide({ root, verdicts: verdictsOn(next, 'approve' as const) })).outcome.held).toEqual([]);
    await api.apply({ root });
    for (const text of textsOf(movesIn(first))) expect(scratch.read('MEMORY.md')).toContain(text);
  });

  it('has no stand-in written unseen from the command line', async () => {
    const scratch = rootOf({ 'MEMORY.md': INDEX });
    const { root, first } = await open(scratch, tight);
    const plan = `${scratch.home}/plan.json`;
    fs.writeFileSync(plan, (await scratch.run('plan', root, '--json')).out);
    const ids = movesIn(first).map(({ id }) => id);
    expect((await scratch.run('apply', plan, '--approve', 'all', '--reject', ids.join())).err).toBe('');
    for (const title of TOPICS) expect(scratch.read('MEMORY.md')).toContain(filler(title));
  });

  it('is approved only for lines that were seen, after Keep and after a pin', async () => {
    const { root, api, choose, first } = await open(rootOf({ 'MEMORY.md': INDEX }), tight);
    const approved = (review: Review) => textsOf(movesIn(review).filter(({ id }) => review.decisions.verdicts[id]));
    const seen = textsOf(movesIn(first));
    await api.decide({ root, verdicts: verdictsOn(movesIn(first), 'approve' as const) });
    const second = await choose('keep', seen[0]!);
    expect(seen).toEqual(expect.arrayContaining(approved(second)));
    expect(second.lost).not.toEqual([]);

    await api.decide({ root, verdicts: verdictsOn(movesIn(second), 'approve' as const) });
    await api.pin({ root, id: movesIn(second)[0]!.id, pinned: true });
    expect(textsOf(movesIn(second))).toEqual(expect.arrayContaining(approved((await api.replan({ root }))!)));
  });

  it('takes a code block that was chosen, whole, and no other', async () => {
    const scratch = rootOf({ 'MEMORY.md': `${INDEX}\n## Firing\n\n${CODE}\n## Other\n\n\`\`\`\nls\n\`\`\`\n` });
    const { root, api, choose, passage } = await open(scratch);
    const moves = movesIn(await choose('demote', 'make glaze'));
    expect(await passage('make kiln')).toMatchObject({ choice: 'demote', movedBy: moves[0]!.id });
    expect(moves[0]!.files.join()).toContain('firing');

    const { subjects } = await api.pin({ root, id: moves[0]!.id, pinned: true });
    expect(movesIn((await api.replan({ root }))!)).toEqual([]);
    expect(await passage(filler('Garden'))).toBeDefined();
    await api.forget({ root, key: subjects[0]!.key });
    await api.replan({ root });

    await api.decide({ root, verdicts: verdictsOn(moves, 'approve' as const) });
    await api.apply({ root });
    expect(scratch.read('MEMORY.md')).not.toContain('make');
    expect(scratch.read('MEMORY.md')).toContain('```\nls\n```');
    expect(Object.values(scratch.contents()).join()).toContain(CODE);
  });

  // In a tiered index a pointer can be demoted too, and is one passage with the code below it.
  if (layout !== 'tiered')
    it('takes a code block from under a pointer, which stays', async () => {
      const scratch = rootOf({
        'MEMORY.md': `# Memory\n\n- [Boat](boat.md) — the boat\n${CODE}`,
        'boat.md': topic('boat'),
      });
      const { root, api, choose } = await open(scratch);
      await api.decide({
        root,
        verdicts: verdictsOn(movesIn(await choose('demote', 'make glaze')), 'approve' as const),
      });
      await api.apply({ root });
      expect(scratch.read('MEMORY.md')).not.toMatch(/make|```/);
      expect(scratch.read('MEMORY.md')).toContain('[Boat](boat.md)');
      expect(Object.values(scratch.contents()).join()).toContain(CODE);
    });

  it('is pinned and unpinned in one step', async () => {
    const { root, api, first } = await open(rootOf({ 'MEMORY.md': INDEX }), tight);
    await api.pin({ root, id: movesIn(first)[0]!.id, pinned: true });
    const pins = await api.remembered({ root });
    expect(pins.length).toBeGreaterThan(1);
    await api.forget({ root, key: pins[0]!.group!.key });
    expect(await api.remembered({ root })).toEqual([]);
    expect(movesIn(await api.scan({ root }))).toEqual(movesIn(first));
  });
});

it.each([
  ['other pointers of the same section', 'the', { indexLines: 9 }],
  ['another long hook', `a topic. ${filler('longer')} ${filler('more')}`, { indexBytes: 2000 }],
])('offers %s in place of a rejected move', async (_, hook, thresholds) => {
  const scratch = new Scratch({
    'MEMORY.md': `# Memory\n\n${TOPICS.map((name) => `- [${name}](${name}.md) — ${hook} ${filler(name)}\n`).join('')}`,
    ...Object.fromEntries(TOPICS.map((name) => [`${name}.md`, topic(name)])),
  });
  const { root, api, first } = await open(scratch, thresholds);
  const [rejected] = movesIn(first);
  const next = movesIn(await api.decide({ root, verdicts: { [rejected!.id]: 'reject' } })).at(-1)!;
  expect(movesIn(first).map(({ id }) => id)).not.toContain(next.id);
  expect(next.derived).toBe(rejected!.derived);
  expect(textsOf([next])).not.toContain(textsOf([rejected!])[0]);
});

import { describe, expect, it } from 'vitest';
import type { BudgetChoice } from '@shared/budget';
import { type Contents, Scratch, tieredRoot } from '../../testing/scratch';
import { budgetView, chooseDemotion } from './budget';
import { ReviewSession } from './review-session';
import { openWorkspace } from '../workspace/open';

const journalRoot = (files: Contents) => new Scratch({ 'memory/2020-01-01.md': '# Day\n', ...files });
const indexRoot = (files: Contents) =>
  new Scratch({ 'boat.md': '---\nname: boat\ndescription: The boat\ntype: project\n---\n\nIt floats.\n', ...files });

/** Each call is a fresh start of the app on the same state. */
async function open(scratch: Scratch, thresholds = {}) {
  const workspace = await openWorkspace(scratch.root, { home: scratch.home, notify: () => undefined });
  workspace.state.saveSettings({ thresholds });
  const session = new ReviewSession(workspace);
  const { plan } = await session.scan({});
  const view = budgetView(workspace, session.planner, session.decisions());
  const file = view.files[0]!;
  const passage = (words: string) => file.passages.find(({ line }) => file.lines[line - 1]!.text.includes(words))!;
  return {
    ...{ session, view, file, passage },
    cut: (at = 0) => view.files[at]!.lines.flatMap(({ text, cut }) => (cut ? text.slice(...cut) : [])),
    choose: (choice: BudgetChoice | null, ...ids: string[]) =>
      chooseDemotion(workspace, session.planner, { path: 'MEMORY.md', passages: ids, choice }),
    applyAll: () => {
      session.decide({ verdicts: Object.fromEntries(plan.proposals.map(({ id }) => [id, 'approve'])) });
      return session.apply();
    },
  };
}

describe('the cut', () => {
  it.each([
    ['x'.repeat(4094) + '\n', []],
    ['x'.repeat(4095) + '\n', ['']],
    ['x'.repeat(4095) + 'yz\n', ['yz']],
    ['x'.repeat(4093) + '蜂蜜\n', ['蜂蜜']],
    ['\ufeff' + 'x'.repeat(4089) + '\r\nyz\r\n', ['z']],
  ])('of a tiered index starts at its 4,096th byte (%#)', async (text, cut) => {
    expect((await open(tieredRoot({ 'MEMORY.md': text }))).cut()).toEqual(cut);
  });

  it.each([
    ['a'.repeat(20_000) + '\n\n  \n', []],
    ['a'.repeat(15_000) + '蜂' + 'b'.repeat(5000) + '\n', ['蜂']],
    ['a'.repeat(14_998) + '\r\nlost\r\n' + 'b'.repeat(5000) + '\r\n', ['lost']],
  ])('of a journal’s index is its middle (%#)', async (text, cut) => {
    expect((await open(journalRoot({ 'MEMORY.md': text }))).cut()).toEqual(cut);
  });

  it('of USER.md has its own limit', async () => {
    const user = `${'a'.repeat(3000)}lost${'b'.repeat(1000)}\n`;
    const { cut } = await open(journalRoot({ 'MEMORY.md': '# Memory\n', 'USER.md': user }));
    expect([cut(0), cut(1)]).toEqual([[], ['lost']]);
  });

  it('of instructions is shown while there is one, and nothing of them can move', async () => {
    const agents = `${'a'.repeat(9000)}${'b'.repeat(9000)}${'c'.repeat(3000)}\n`;
    const { view, cut } = await open(
      journalRoot({ 'MEMORY.md': '# Memory\n', 'AGENTS.md': agents, 'SOUL.md': 'Calm.\n' }),
    );
    expect(view.files).toMatchObject([
      { path: 'MEMORY.md', isIdentity: false },
      { path: 'AGENTS.md', passages: [], willFit: false, isIdentity: true },
    ]);
    expect(cut(1)).toEqual(['b'.repeat(9000)]);
  });

  it.each([
    ['a\n'.repeat(200) + '\n\n', []],
    ['a\n'.repeat(200) + 'lost\n', ['lost']],
    ['---\na: b\n---\n<!-- note -->\n' + 'a\n'.repeat(200) + 'lost\n', ['lost']],
    ['蜂'.repeat(25_000) + '\n', []],
    ['蜂'.repeat(24_990) + '\nthe whole line\n', ['the whole line']],
    ['蜂'.repeat(24_995) + '\nkept\nlost\n', ['lost']],
    ['a'.repeat(25_000) + 'lost\nall\n', ['lost', 'all']],
  ])('of Claude Code’s index is its tail, by lines or characters (%#)', async (text, cut) => {
    expect((await open(indexRoot({ 'MEMORY.md': text }))).cut()).toEqual(cut);
  });
});

const SECTIONS = {
  Garden: 'The pear trees along the north wall are pruned in February and fed with ash from the stove.',
  Kitchen: 'Sourdough rises overnight in the cold pantry, then bakes inside the cast iron pot with its lid on.',
  Workshop: 'Chisels hang left of the window; their edges get honed on a leather strop before each long job.',
};
const INDEX = `# Memory\n${Object.entries(SECTIONS)
  .map(([title, text]) => `\n## ${title}\n\n- ${text}\n- ${title} keys: ${text.split(' ').reverse().join('')}\n`)
  .join('')}`;

describe.each([
  ['tiered', tieredRoot, 'indexLimit'],
  ['journal', journalRoot, 'bootstrapMaxChars'],
  ['index', indexRoot, 'indexBytes'],
])('choices in the %s layout', (_, rootOf, limit) => {
  it('demote from an index that fits, after a restart, and can be undone', async () => {
    const scratch = rootOf({ 'MEMORY.md': INDEX });
    const before = scratch.contents();
    const first = await open(scratch);
    expect(first.passage('Sourdough rises')).toMatchObject({ choice: null, movedBy: null });
    first.choose('demote', first.passage('Sourdough rises').id);
    expect(scratch.contents()).toEqual(before);

    const second = await open(scratch);
    expect(second.passage('Sourdough rises')).toMatchObject({ choice: 'demote' });
    expect(second.passage('Sourdough rises').movedBy).not.toBeNull();
    await second.applyAll();
    expect(scratch.read('MEMORY.md')).not.toContain(SECTIONS.Kitchen);
    expect(scratch.read('MEMORY.md')).toContain(SECTIONS.Garden);
    expect(Object.values(scratch.contents()).join()).toContain(SECTIONS.Kitchen);
    expect((await scratch.plan()).proposals).toEqual([]);
    await second.session.undo({});
    expect(scratch.contents()).toEqual(before);
  });

  it('keep what would have moved, and move something else', async () => {
    const [scratch, tight] = [rootOf({ 'MEMORY.md': INDEX }), { [limit]: INDEX.length - 5 }];
    const first = await open(scratch, tight);
    const kept = first.file.passages.find(({ movedBy }) => movedBy)!;
    first.choose('keep', kept.id);
    const second = await open(scratch, tight);
    expect(second.file.willFit).toBe(true);
    await second.applyAll();
    expect(scratch.read('MEMORY.md')).toContain(first.file.lines[kept.line - 1]!.text);
  });

  it('demote even when that is not enough, and can be taken back', async () => {
    const [scratch, tiny] = [rootOf({ 'MEMORY.md': INDEX }), { [limit]: 20 }];
    const first = await open(scratch, tiny);
    const { id } = first.passage('Chisels hang');
    first.choose('demote', id);
    const second = await open(scratch, tiny);
    expect(second.file.willFit).toBe(false);
    expect(second.passage('Chisels hang').movedBy).not.toBeNull();
    second.choose(null, id);
    expect((await open(scratch, tiny)).passage('Chisels hang').choice).toBeNull();
    expect(() => second.choose('keep', 'gone')).toThrow(/no longer in MEMORY.md/);
  });
});

it('moves chosen pointers out of a tiered index, and does not bring them back', async () => {
  const scratch = tieredRoot({
    'MEMORY.md': '# Memory\n\n## Projects\n\n- [Pond](memory/projects/pond.md)\n',
    'memory/projects/pond.md': '# Pond\n',
  });
  const first = await open(scratch);
  first.choose('demote', first.passage('Pond').id);
  await (await open(scratch)).applyAll();
  expect(scratch.read('MEMORY.md')).not.toContain('pond.md');
  expect(scratch.read('memory/projects/notes.md')).toContain('[Pond](pond.md)');
  expect((await scratch.plan()).proposals).toEqual([]);
});

it('keeps a choice on a line whose date the plan rewrites', async () => {
  const scratch = journalRoot({
    'MEMORY.md': '# Memory\n\n## Trip (2026-03-02)\n\n- We sailed to the island yesterday.\n',
  });
  const first = await open(scratch);
  first.choose('demote', first.passage('sailed').id);
  await (await open(scratch)).applyAll();
  expect(scratch.read('memory/trip.md')).toContain('2026-03-01');
});

it('sizes sections, and adds a point only when the size changes', async () => {
  const scratch = tieredRoot({ 'MEMORY.md': INDEX });
  await open(scratch);
  await open(scratch);
  scratch.append('MEMORY.md', '- 蜂蜜\n');
  const { sections, series, budget } = (await open(scratch)).file;
  expect(series.map(({ used }) => used)).toEqual([INDEX.length, INDEX.length + 9]);
  expect(sections.map(({ title }) => title)).toEqual(['', ...Object.keys(SECTIONS)]);
  expect(sections.reduce((sum, { size }) => sum + size, 0)).toBe(budget.before);
});

it('masks secrets, also those of several lines', async () => {
  const [token, body] = [`ghp_${'a1B2c3'.repeat(6)}`, 'MIIEvQ7x'.repeat(8)];
  const key = ['BEGIN', 'END'].map((edge) => `-----${edge} PRIVATE KEY-----`).join(`\n${body}\n`);
  const { view } = await open(tieredRoot({ 'MEMORY.md': `# Memory\n\n## ${token}\n\n${key}\n` }));
  expect(JSON.stringify(view)).not.toMatch(new RegExp(`${token}|${body}`));
});

it('lists what @core/ loads', async () => {
  const block = '---\ntype: fact\nconfidence: 0.9\n---\n\nA fact.\n';
  const { view } = await open(
    new Scratch({ 'CLAUDE.md': '@core/a.md\n@core/gone.md\n', 'core/a.md': block, 'core/b.md': block }),
  );
  expect(view.imports).toEqual([
    { path: 'core/a.md', bytes: block.length, state: 'loaded' },
    { path: 'core/gone.md', bytes: 0, state: 'missing' },
    { path: 'core/b.md', bytes: block.length, state: 'not-imported' },
  ]);
});

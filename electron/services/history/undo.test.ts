import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { RunSummary } from '@shared/runs';
import { JOURNAL, journalRoot } from '../../testing/roots';
import { type Scratch, tieredRoot } from '../../testing/scratch';

const TWICE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';
const [LOG, FOLDED] = ['memory/daily/2026-11-02.md', 'memory/daily/2026-11/2026-11-02.md'];

const root = () =>
  tieredRoot({
    'MEMORY.md': `# Memory\n\n${TWICE}`,
    [MILL]: `# Mill\n\n- Sails are larch, see [the log](../daily/2026-11-02.md).\n- The cap turns by hand.\n${TWICE}`,
    [LOG]: '- Oiled the gears of [the mill](../projects/mill.md).\n',
  });
const history = async (scratch: Scratch) =>
  JSON.parse((await scratch.run('history', scratch.root, '--json')).out) as RunSummary[];
const changeOf = async (scratch: Scratch, kind: string) =>
  (await history(scratch)).at(-1)!.changes.find((change) => change.kind === kind)!.id;

it('keeps what the agent wrote since, in edited and in moved files', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.maintain();
  scratch.append(MILL, '- Later.\n');
  scratch.append(FOLDED, '- Later too.\n');
  expect(await scratch.undo()).toMatchObject({ code: 0, stale: [] });
  expect(scratch.contents()).toEqual({
    ...before,
    [MILL]: `${before[MILL]}- Later.\n`,
    [LOG]: `${before[LOG]}- Later too.\n`,
  });
});

it('can itself be undone', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.maintain();
  const maintained = scratch.contents();
  await scratch.undo((await scratch.undo()).run!);
  expect(scratch.contents()).toEqual(maintained);
  expect((await history(scratch)).map(({ undone }) => undone)).toEqual([false, true, false]);
  await scratch.undo();
  expect(scratch.contents()).toEqual(before);
});

it('walks back through the runs, and then has nothing to do', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.maintain('--only', 'daily');
  await scratch.maintain();
  await scratch.undo();
  await scratch.undo();
  expect(await scratch.undo()).toMatchObject({ code: 0, run: null });
  expect(scratch.contents()).toEqual(before);
});

it('takes back single changes with their links, and then the rest', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.maintain();
  await scratch.undo('--only', await changeOf(scratch, 'merge'));
  expect([scratch.read(MILL).endsWith(TWICE), fs.existsSync(scratch.path(FOLDED))]).toEqual([true, true]);
  await scratch.undo('--only', await changeOf(scratch, 'fold'));
  expect([scratch.read(MILL), scratch.read(LOG)]).toEqual([before[MILL], before[LOG]]);
  expect((await scratch.plan()).findings.filter(({ kind }) => kind === 'dead-link')).toEqual([]);
  expect(await scratch.undo()).toMatchObject({ code: 0 });
  expect(scratch.contents()).toEqual(before);
});

it('leaves a change alone when the agent has taken its place, and undoes the others', async () => {
  const scratch = root();
  await scratch.maintain();
  scratch.write({ [LOG]: '- A late log.\n' });
  expect(await scratch.undo()).toMatchObject({ code: 4, stale: [await changeOf(scratch, 'fold')] });
  expect([scratch.read(LOG), scratch.read(FOLDED), scratch.read(MILL)]).toEqual([
    '- A late log.\n',
    expect.stringContaining('Oiled'),
    expect.stringContaining(TWICE),
  ]);
});

it('moves attachments with their folder, and back', async () => {
  const scratch = tieredRoot({
    'memory/projects/sails/README.md': '# Sails\n\n**Status:** completed\n\n![plan](plan.png)\n',
    'memory/projects/sails/plan.png': Buffer.from([137, 0, 255]),
  });
  const before = scratch.contents();
  await scratch.maintain();
  expect(scratch.contents()['memory/projects/archive/sails/plan.png']).toBe(before['memory/projects/sails/plan.png']);
  await scratch.undo();
  expect(scratch.contents()).toEqual(before);
});

describe('a sub-bullet that was written since stays with its own fact', () => {
  const NOTES = '# Memory\n\n## Notes\n\n- The van is parked behind the bakery.\n';

  it('so the addition that it stands under is not undone', async () => {
    const scratch = journalRoot(NOTES, { [JOURNAL]: '- Remember: Marta is allergic to penicillin.\n' });
    const { applied } = await scratch.maintain();
    const later = scratch.read('MEMORY.md').replace(/penicillin.*\n/, '$&  - Carries an adrenaline pen.\n');
    scratch.write({ 'MEMORY.md': later });
    for (const flags of [[], ['--only', applied[0]!]]) {
      expect(await scratch.undo(...flags)).toMatchObject({ code: 4, stale: applied });
      expect(scratch.read('MEMORY.md')).toBe(later);
    }
  });

  it('so a line that returns goes below it', async () => {
    const scratch = journalRoot(`${NOTES}- ~~Old pager~~\n`);
    await scratch.maintain();
    scratch.append('MEMORY.md', '  - Its key is in the till.\n');
    await scratch.undo();
    expect(scratch.read('MEMORY.md')).toBe(`${NOTES}  - Its key is in the till.\n- ~~Old pager~~\n`);
  });
});

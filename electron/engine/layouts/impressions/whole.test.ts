import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { NOW, Scratch } from '../../../testing/scratch';
import { addDays } from '../../documents/dates';
import { FILE, line, maintain, NOTES, recordsOf, runOnce, TODAY, UNRELATED, whatsOf } from './testing/lines';

vi.setConfig({ testTimeout: 60_000 });

const BOUNDARY = 'Asked not to be pinged at night';
const VARIANTS = [
  'Helps newcomers with knots',
  'Helped another newcomer with knots',
  'Does not play the oboe',
  BOUNDARY,
];

it('loses no boundary for any subset, and leaves nothing to do after everything', async () => {
  const lines = fc
    .tuple(fc.constantFrom(...UNRELATED, ...VARIANTS), fc.constantFrom(0, 30, 31, 89, 90, 91), fc.nat(5))
    .map(([what, age, weight]) => line(what, age, weight));
  const property = fc.asyncProperty(fc.array(lines, { maxLength: 24, size: 'max' }), fc.nat(15), async (all, cut) => {
    const files = { [FILE]: all.join('') };
    const weights = recordsOf(await maintain(files)).map(({ weight }) => Number(weight));
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));

    const part = await runOnce(files, { approves: ({ id }) => parseInt(id.charAt(0), 16) >= cut });
    const kept = `${whatsOf(part).join()}${part.files[NOTES]}`;
    expect(kept.includes(BOUNDARY)).toBe(files[FILE].includes(BOUNDARY));
    await maintain(part.files);
  });
  await fc.assert(property, { seed: 1225, numRuns: 30 });
});

it('decays twice in a year of daily runs, and deletes nothing that is protected', async () => {
  const start = [
    line('Won the regional final', 0, 5),
    line('Knits socks', 0, 1, { pinned: true }),
    line(BOUNDARY, 0, 1),
  ];
  let state = await runOnce({ [FILE]: start.join('') });
  const weights = [5];
  for (let day = 1; day <= 365; day++) {
    const news = day % 9 ? '' : line(UNRELATED[(day / 9) % 8]!, -day, 1);
    const files = { ...state.files, [FILE]: state.files[FILE]! + news };
    state = await runOnce(files, { today: addDays(TODAY, day), ledger: state.ledger });
    weights.push(Number(recordsOf(state).find(({ what }) => what === 'Won the regional final')?.weight));
  }
  expect(weights).toEqual(weights.map((_, day) => (day <= 30 ? 5 : day < 90 ? 4 : 3)));
  expect(state.files[FILE]).toContain(start[1]);
  expect(state.files[NOTES]).toContain(BOUNDARY);
  expect(whatsOf(state).length).toBeLessThanOrEqual(10);
});

it('maintains the sample with every rule, and undoes that to the byte', async () => {
  const scratch = Scratch.ofSample('impressions');
  const before = scratch.contents();
  const { layout, proposals } = await scratch.plan();
  expect(layout).toBe('impressions');
  expect(new Set(proposals.map(({ kind }) => kind))).toEqual(new Set(['merge', 'decay', 'relate', 'prune', 'index']));
  const { report } = await scratch.apply('--approve', 'all', '--defer', 'all');
  expect(report).toContain('- ferris: 2 impressions; unchanged.\n');
  expect((await scratch.plan()).proposals).toEqual([]);
  await scratch.undo();
  expect(scratch.contents()).toEqual(before);
});

it('keeps a line that the bot appends during the review, which voids nothing and is not related unseen', async () => {
  const scratch = Scratch.ofSample('impressions');
  const { proposals } = await scratch.plan();
  const late = line('Won the regional final', 0, 5, { who: 'odalys', when: NOW });
  scratch.append(`agent-data/${FILE}`, late);
  const { applied, stale } = await scratch.apply('--approve', 'all', '--defer', 'all');
  expect(stale).toEqual([]);
  expect(applied.toSorted()).toEqual(proposals.map(({ id }) => id).sort());
  expect(scratch.read(`agent-data/${FILE}`)).toContain(late);
  expect(scratch.read('agent-data/relationships/odalys.md')).not.toContain('regional final');
  await scratch.undo();
  expect(scratch.read(`agent-data/${FILE}`)).toContain(late);
});

it('finds the folders in any case, and reads nothing else of the project', async () => {
  const scratch = new Scratch({
    'Agent-Data/Impressions/1.JSONL': line('Plays the oboe', 40),
    'src/notes.md': 'password: Zx81!kq7Lm\n',
  });
  expect(await scratch.plan()).toMatchObject({ layout: 'impressions', proposals: [{ kind: 'decay' }], findings: [] });
});

import { expect, it } from 'vitest';
import { ofKind } from '../../../testing/maintainer';
import { FILE, line, maintain, maintainLines, NOTES, recordsOf, runOnce, UNRELATED, whatsOf } from './testing/lines';

it.each([
  { age: 30, weight: 4, after: [4, undefined] },
  { age: 31, weight: 4, after: [3, 1] },
  { age: 89, weight: 4, after: [3, 1] },
  { age: 90, weight: 4, after: [2, 2] },
  { age: 89, weight: 3, steps: 1, after: [3, 1] },
  { age: 90, weight: 3, steps: 1, after: [2, 2] },
  { age: 900, weight: 3, steps: 2, after: [3, 2] },
  { age: 91, weight: 2, after: [1, 1] },
  { age: 90, weight: 1, after: [1, undefined] },
  { age: 91, weight: 1, after: undefined },
  { age: 0, weight: 0, after: undefined },
  { age: 400, weight: 1, pinned: true, after: [1, undefined] },
  { age: 400, weight: 5, pinned: true, after: [5, undefined] },
])('ages %j', async ({ age, weight, steps, pinned, after }) => {
  const [record] = recordsOf(
    await maintainLines([line('Plays the oboe', age, weight, { decay_steps: steps, pinned })]),
  );
  expect(record && [record.weight, record.decay_steps]).toEqual(after);
});

it.each(['2026/11/24', '24 Nov 2026', '2026年11月24日', 1795521600, 1795521600000])(
  'reads the date %j',
  async (when) => {
    expect(recordsOf(await maintainLines([line('Plays the oboe', 0, 3, { when })]))).toMatchObject([
      { when, weight: 2 },
    ]);
  },
);

it('counts days in the root’s time zone', async () => {
  const lines = [line('Plays the oboe', 0, 3, { when: '2026-11-24T20:00:00Z' })];
  expect(recordsOf(await maintainLines(lines, { timeZone: 'Asia/Tokyo' }))).toMatchObject([{ weight: 3 }]);
});

it('keeps and reports the lines that it cannot read, and maintains the rest', async () => {
  const odd = [line('Knits socks', 0, 1, { when: '04/03/2026' }), line('Sails', 200, 1, { weight: 'high' }), '[1]\n'];
  const cut = '{"who":"ida","what":"Sig';
  const run = await maintain({
    [FILE]: [line('Plays the oboe', 200, 1), ...odd, cut].join(''),
    'impressions/2.jsonl': '',
  });
  expect(run.files[FILE]).toBe(odd.join('') + cut);
  expect(run.plan.findings.map(({ kind, line }) => `${kind} ${line}`).sort()).toEqual(
    [2, 3, 4, 5].map((n) => `malformed ${n}`),
  );
});

it.each([
  [10, 10],
  [11, 10],
])('of %i impressions keeps the newest %i', async (before, after) => {
  const run = await maintainLines(UNRELATED.slice(0, before).map((what, age) => line(what, age)));
  expect(whatsOf(run)).toEqual(UNRELATED.slice(0, after));
});

it('caps by weight, then patterns, then recency, and writes the heaviest first', async () => {
  const lines = [line('Knits socks', 1), line('Bakes rye bread (seen 2 times)', 9), line('Plays the oboe', 20, 3)];
  const run = await maintainLines(lines, { thresholds: { impressionCap: 2 } });
  expect(whatsOf(run)).toEqual(['Plays the oboe', 'Bakes rye bread (seen 2 times)']);
});

it('drops a boundary only once the relationship file has it', async () => {
  const boundary = line('Asked not to be pinged at night', 200, 1);
  expect(whatsOf(await maintainLines([boundary]))).toHaveLength(1);

  const lines = [line('Knits socks'), line('Plays the oboe'), boundary];
  const run = await maintainLines(lines);
  expect(whatsOf(run)).toHaveLength(2);
  expect(run.files[NOTES]).toContain('## Boundaries\n\n- Asked not to be pinged at night\n');
  expect(ofKind(run, 'prune')[0]!.requires).toEqual([ofKind(run, 'relate')[0]!.id]);

  const refused = await runOnce({ [FILE]: lines.join('') }, { approves: ({ kind }) => kind !== 'relate' });
  expect(whatsOf(refused)).toHaveLength(3);
});

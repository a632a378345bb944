import { expect, it } from 'vitest';
import { ofKind } from '../../../testing/maintainer';
import { FILE, line, maintainLines, recordsOf, whatsOf } from './testing/lines';

const KNOTS = 'Helps newcomers with knots';

it.each([
  [2, 1, 2],
  [3, 2, 3],
  [4, 2, 4],
  [8, 1, 4],
  [4, 4, 5],
])('gives %i copies at weight %i the weight %i', async (copies, weight, merged) => {
  const run = await maintainLines(Array.from({ length: copies }, (_, age) => line(KNOTS, age, weight)));
  expect(recordsOf(run)).toMatchObject([{ what: `${KNOTS} (seen ${copies} times)`, weight: merged }]);
  expect(ofKind(run, 'merge')).toMatchObject([{ risk: 'safe' }]);
});

it('takes the latest date and its decay count, and the heaviest line’s context', async () => {
  const run = await maintainLines([
    line(KNOTS, 40, 1, { decay_steps: 1 }),
    line('Often helps a newcomer with knots', 100, 3, { context_type: 'teaching', decay_steps: 2 }),
  ]);
  expect(recordsOf(run)).toMatchObject([
    { when: '2026-11-15T08:00:00Z', weight: 4, context_type: 'teaching', decay_steps: 1 },
  ]);
  expect(ofKind(run, 'merge')).toMatchObject([{ risk: 'review' }]);
});

it('gives no more weight for merging in steps', async () => {
  const { files } = await maintainLines([line(KNOTS, 3), line(KNOTS, 2)]);
  const run = await maintainLines([files[FILE]!, line(KNOTS, 1)]);
  expect(recordsOf(run)).toMatchObject([{ what: `${KNOTS} (seen 3 times)`, weight: 3 }]);
});

it('keeps long ids and unknown keys byte for byte', async () => {
  const { files } = await maintainLines([
    `{"what":"${KNOTS}","when":"2026-12-01","weight":2,"guild":9007199254740995}\n`,
    `{ "id":9007199254740993, "x":{"weight":1.50,"s":"\\u00e9\\"},"}, "what":"${KNOTS}","when":"2026/12/2","weight":"2" }\n`,
  ]);
  expect(files[FILE]).toBe(
    `{ "id":9007199254740993, "x":{"weight":1.50,"s":"\\u00e9\\"},"}, "what":"${KNOTS} (seen 2 times)","when":"2026/12/2","weight":"3","guild":9007199254740995 }\n`,
  );
});

it.each([
  ['Helped debug a Python script', 'ida helped debug another Python script'],
  ['Prefers short answers', 'Prefers concise, direct replies'],
  ['主动帮新人检查安全带', '又主动帮新人检查安全带'],
])('merges “%s” with “%s”', async (a, b) => {
  expect(whatsOf(await maintainLines([line(a, 2), line(b, 1)]))).toHaveLength(1);
});

it.each([
  ['Likes being teased about her grades', 'Does not like being teased about her grades'],
  ['Was kind to newcomers at the wall', 'Was rude to newcomers at the wall'],
  ['Arrives early for club sessions', 'Arrives late for club sessions'],
  ['Lends gear to visitors', 'Refuses to lend gear to visitors'],
  ['Takes feedback on technique', 'Takes feedback on technique badly'],
  ['Prefers bouldering over ropes', 'Prefers ropes over bouldering'],
  ['Moved her lesson to Monday', 'Moved her lesson to Friday'],
  ['Sent a gift to Tom', 'Sent a gift from Tom'],
  ['喜欢在周末爬山', '不喜欢在周末爬山'],
  ['喜欢猫', '喜欢熊猫'],
  ['用 Python 写爬虫', '讨厌 Python 的缩进'],
  ['喜欢喝绿茶', '喜欢喝咖啡'],
])('keeps “%s” apart from “%s”', async (a, b) => {
  expect(whatsOf(await maintainLines([line(a, 2), line(b, 1)]))).toEqual([a, b]);
});

it('leaves a pinned copy alone', async () => {
  expect(whatsOf(await maintainLines([line(KNOTS, 2, 2, { pinned: true }), line(KNOTS)]))).toEqual([KNOTS, KNOTS]);
});

const TUESDAY = 'Usual climbing night is Tuesday';
const THURSDAY = 'Usual climbing night is Thursday';

it.each([
  [{ choice: 'a' }, [{ what: TUESDAY, weight: 2 }]],
  [{ choice: 'b' }, [{ what: THURSDAY, weight: 2 }]],
  [{ choice: 'own', text: 'Climbs "whenever"' }, [{ what: 'Climbs "whenever"', when: '2026-12-24T08:00:00Z' }]],
  [{ choice: 'both' }, [{ what: TUESDAY }, { what: THURSDAY }]],
] as const)('carries out the answer %j', async (answer, records) => {
  const escaped = line(THURSDAY, 1).replace('Usual', '\\u0055sual');
  expect(recordsOf(await maintainLines([line(TUESDAY, 20), escaped], { answer }))).toMatchObject(records);
});

it('neither removes nor relates a side of an unsettled contradiction', async () => {
  const run = await maintainLines([line(THURSDAY, 1, 4), line('Plays the oboe', 1, 3), line(TUESDAY, 200, 1)]);
  expect(run.plan.contradictions).toHaveLength(1);
  expect(run.plan.proposals.map(({ title }) => title)).toEqual(['Add “Plays the oboe” to ida’s Notable Patterns']);
});

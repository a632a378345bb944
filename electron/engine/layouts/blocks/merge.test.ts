import { expect, it } from 'vitest';
import { ofKind } from '../../../testing/maintainer';
import { ago, block, CLAIM, maintain, TODAY } from './testing/maintain';

it('keeps the core copy, with every detail and the best of each field', async () => {
  const run = await maintain({
    'core/a.md': block({ confidence: '0.6', updated: ago(90) }, `${CLAIM}\n\nFog is the worst.`),
    'archival/b.md': block(
      { confidence: '0.9', source: 'user', created: '2025/3/4', tags: 'Gear, DPA', room: 'attic' },
      `${CLAIM}\n\nSee [the geese](c.md).`,
    ),
    'archival/c.md': block({}, 'Geese arrive at dusk.'),
  });
  const fields = { confidence: '0.9', source: 'user', created: '2025-03-04', updated: TODAY, tags: '[gear, DPA]' };
  const body = `${CLAIM}\n\nFog is the worst.\n\nSee [the geese](../archival/c.md).`;
  expect(run.files['core/a.md']).toBe(block({ ...fields, room: 'attic' }, body));
  expect(run.plan.proposals).toMatchObject([{ kind: 'merge', risk: 'review' }]);
});

it('takes the fuller wording', async () => {
  const fuller = CLAIM.replace('.', ', because damp capsules crackle for days.');
  const { files } = await maintain({ 'core/a.md': block(), 'archival/b.md': block({}, fuller) });
  expect(files).toEqual({ 'core/a.md': block({ updated: TODAY }, fuller) });
});

it.each([
  ['Ilse prefers fur covers on the sea wall.', 'Ilse prefers fur covers on the sea wall, because foam whistles.'],
  ['Prefers fur.', 'Prefers fur.'],
])('joins “%s” and “%s” under unlike names', async (short, full) => {
  const { files } = await maintain({
    'core/wind-gear.md': block({}, short),
    'archival/kit-choice.md': block({}, full),
  });
  expect(files).toEqual({ 'core/wind-gear.md': block({ updated: TODAY }, full) });
});

it.each<[Record<string, string>, number]>([
  [{ tags: '[gear, damp]' }, 1],
  [{ tags: '[]' }, 1],
  [{ tags: '[damp]' }, 0],
  [{ project: 'harbour' }, 0],
  [{ pinned: 'true' }, 0],
  [{ source: 'system' }, 0],
])('merges a copy with %o %i times', async (fields, merges) => {
  const run = await maintain({ 'core/a.md': block({ project: 'marsh' }), 'archival/b.md': block(fields) });
  expect(ofKind(run, 'merge').map(({ risk }) => risk)).toEqual(Array(merges).fill('safe'));
});

it.each([
  ['The drop rig runs for 12 hours.', 'The drop rig runs for 14 hours.'],
  ['The input trim for thunder is -6 dB.', 'The input trim for thunder is 6 dB.'],
  ['Keep takes of > 5 minutes for the library.', 'Keep takes of < 5 minutes for the library.'],
  ['The permit ends on 2027-03-01.', 'The permit ends on 2027-04-01.'],
  ['Overnight permits are signed by William.', 'Overnight permits are signed by Williams.'],
  ['Use the limiter for thunder takes.', 'Never use the limiter for thunder takes.'],
  ['The main recorder needs fresh cells daily.', 'The spare recorder needs fresh cells daily.'],
  ['She prefers fur covers over foam covers.', 'She prefers foam covers over fur covers.'],
  ['# Main recorder\n\nNeeds fresh cells daily.', '# Spare recorder\n\nNeeds fresh cells daily.'],
  [`${CLAIM} They stay for 2 days.`, `${CLAIM} They stay for 3 days.`],
  ['夜间录音之后麦克风要放进干燥箱。', '夜间录音之后麦克风不要放进干燥箱。'],
])('never joins “%s” and “%s”', async (a, b) => {
  const files = { 'archival/a.md': block({}, a), 'archival/b.md': block({}, b) };
  expect((await maintain(files)).files).toEqual(files);
});

it('joins in one run blocks whose tags meet only through a third, and hands the import over', async () => {
  const { files } = await maintain({
    'CLAUDE.md': '@core/b.md\n@core/c.md\n',
    'core/a.md': block({ tags: '[x]' }),
    'core/b.md': block({ tags: '[y]' }),
    'core/c.md': block({ tags: '[x, y]' }),
  });
  expect(files).toEqual({ 'CLAUDE.md': '@core/a.md\n', 'core/a.md': block({ tags: '[x, y]', updated: TODAY }) });
});

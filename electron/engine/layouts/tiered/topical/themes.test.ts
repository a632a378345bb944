import { expect, it } from 'vitest';
import { maintain, note, ofKind } from '../testing/maintain';

const THEME = 'memory/analysis/2026-12-frost-trees.md';
const lesson = (name: string, tags: string, cause: string, advice: string) => ({
  [`memory/lessons/${name}.md`]: note(
    { tags: `[lesson, ${tags}]` },
    `# ${name}\n\n- **Root cause:** ${cause}\n\n## Lesson\n\n${advice}`,
  ),
});
const TWO = {
  ...lesson('fans', 'frost, trees', 'A flat battery.', 'Test the fans in March.'),
  ...lesson('candles', 'frost, trees', 'Damp wicks.', 'Store candles indoors.'),
};
const THREE = {
  ...TWO,
  ...lesson('forecast', 'trees, frost', 'The hollow is colder than town.', 'Trust our own thermometer.'),
};

it('writes up three lessons that share two tags, and keeps them', async () => {
  const { files } = await maintain(THREE);
  expect(files[THEME]).toMatch(
    /## Pattern[^]*3 lessons[^]*## Root cause[^]*Damp wicks[^]*## Lessons[^]*## Recommendations[^]*Store candles indoors/,
  );
  expect(files).toMatchObject(THREE);
  expect(files['MEMORY.md']).toContain(THEME);
});

it('does not count the category’s tag', async () => {
  expect(
    ofKind(await maintain({ ...TWO, ...lesson('deer', 'trees', 'An open gate.', 'Fit a spring.') }), 'summarize'),
  ).toEqual([]);
});

it('adds a later lesson to the same analysis', async () => {
  const first = await maintain(THREE);
  const { files } = await maintain(
    { ...first.files, ...lesson('fleece', 'frost, trees', 'Wind.', 'Peg it down.') },
    { today: '2027-01-08' },
  );
  expect(files[THEME]).toContain('4 lessons');
  expect(Object.keys(files).filter((path) => path.includes('frost-trees'))).toEqual([THEME]);
});

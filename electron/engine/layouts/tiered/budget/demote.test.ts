import { expect, it } from 'vitest';
import { maintain, ofKind } from '../testing/maintain';

const lines = (amount: number, line: (number: number) => string) =>
  Array.from({ length: amount }, (_, number) => line(number + 1));
const BEES = lines(50, (number) => `- Hive ${number} of the bees was inspected and marked ${number * 7}.`);
const PEARS = lines(50, (number) => `- Row ${number} of the pears was measured and tagged ${number * 3}.`);
const INDEX = ['# Memory', '', '## North', '', ...BEES, '', '## South', '', ...PEARS, ''].join('\n');
const soul = (first: string, second: string) => `# Soul\n\n## Values\n\n1. ${first}\n2. ${second}\n`;

it.each([
  [soul('Bees', 'Pears'), BEES],
  [soul('Pears', 'Bees'), PEARS],
  [`${soul('Bees', 'Pears')}\n## Memory policy\n\n- Forget: hives\n`, PEARS],
])('keeps what %j values most, and loses nothing', async (text, kept) => {
  const { files } = await maintain({ 'MEMORY.md': INDEX, 'SOUL.md': text });
  expect(Buffer.byteLength(files['MEMORY.md']!)).toBeLessThan(4096);
  expect(files['MEMORY.md']).toContain(kept.join('\n'));
  const everything = Object.values(files).join('\n').split('\n');
  expect(everything).toEqual(expect.arrayContaining([...BEES, ...PEARS]));
  expect(files['memory/activities/README.md']).toMatch(/\((?:north|south)\.md\)/);
});

it('counts the bytes of Windows line endings', async () => {
  const { files } = await maintain({ 'MEMORY.md': INDEX.replaceAll('\n', '\r\n') });
  expect(Buffer.byteLength(files['MEMORY.md']!)).toBeLessThan(4096);
  expect(files['MEMORY.md']).not.toMatch(/[^\r]\n/);
});

it('adds to the same entry when a section overflows again', async () => {
  const first = await maintain({ 'MEMORY.md': INDEX });
  const grown = `${first.files['MEMORY.md']}${lines(5, (number) => `- Graft ${number} took on stock ${number + 40}.`).join('\n')}\n`;
  const { files } = await maintain({ ...first.files, 'MEMORY.md': grown }, { today: '2027-01-01' });
  expect(Object.keys(files)).toEqual(Object.keys(first.files));
  expect(Buffer.byteLength(files['MEMORY.md']!)).toBeLessThan(4096);
});

it('reports the shortfall, and rebuilds nothing, when links alone are too long', async () => {
  const paths = lines(90, (number) => `memory/projects/the-planting-of-row-${number}.md`);
  const index = `# Memory\n\n${paths.map((path) => `- [Planting](${path})`).join('\n')}\n- [Gone](memory/gone.md)\n\nSome prose.\n`;
  const run = await maintain({
    'MEMORY.md': index,
    ...Object.fromEntries(paths.map((path) => [path, '# Planting\n'])),
  });
  expect(run.files['MEMORY.md']).toBe(index);
  expect(run.plan.findings.find(({ kind }) => kind === 'over-budget')?.message).toMatch(/\d+ bytes too long/);
});

it('leaves the index alone when one stage runs by itself', async () => {
  expect(ofKind(await maintain({ 'MEMORY.md': INDEX }, { only: 'daily' }), 'demote')).toEqual([]);
});

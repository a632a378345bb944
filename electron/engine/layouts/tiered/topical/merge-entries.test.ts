import { expect, it } from 'vitest';
import { maintain, note, ofKind } from '../testing/maintain';

const OLDER = '019e8777-0000-7000-a000-000000000000';
const NEWER = '01a15777-0000-7000-a000-000000000000';

it('merges one person’s files into the oldest, and loses no text', async () => {
  const { files } = await maintain({
    'memory/people/a.md': note(
      { 'doc-id': NEWER, tags: '[cellar]', phone: 'ext 4' },
      '# Achebe, Sunniva\n\n- Tastes early.',
    ),
    'memory/people/b.md': note({ 'doc-id': OLDER, tags: '[crew]' }, '# Sunniva Achebe\n\n- Trained in Normandy.'),
    'memory/projects/perry.md': '# Perry\n\nAsk [her](../people/a.md).\n',
  });
  for (const kept of [OLDER, 'tags: [crew, cellar]', 'phone: ext 4', 'Tastes early.', 'Trained in Normandy.']) {
    expect(files['memory/people/b.md']).toContain(kept);
  }
  expect(files['memory/projects/perry.md']).toContain('[her](../people/b.md)');
});

it.each([
  ['a first name with nothing in common', ['# Sam\n\nKeeps bees.', '# Sam Pryce\n\nDrives the van.']],
  ['a first name that fits two', ['# Sam\n\nKeeps bees.', '# Sam Pryce\n\nKeeps bees.', '# Sam Bevan\n\nSings.']],
  ['namesakes', ['# Sam Pryce\n\n- Email: a@example.org', '# Sam Pryce\n\n- Email: b@example.org']],
])('does not merge %s', async (_, texts) => {
  const people = Object.fromEntries(texts.map((text, index) => [`memory/people/${index}.md`, `${text}\n`]));
  expect((await maintain(people)).files).toMatchObject(people);
});

it('merges near-identical lessons, but not others', async () => {
  const run = await maintain({
    'memory/lessons/a.md': '# Burst bottles\n\nBottles burst because we bottled after a single gravity reading.\n',
    'memory/lessons/b.md': '# Bottles burst\n\nWe bottled on a single gravity reading, and forty bottles burst.\n',
    'memory/lessons/c.md': '# Label glue\n\nLabels slide off bottles that are wet.\n',
  });
  expect(ofKind(run, 'merge').map(({ files }) => files.toSorted())).toEqual([
    ['memory/lessons/a.md', 'memory/lessons/b.md'],
  ]);
});

it('keeps the conclusions of analyses on one topic word for word', async () => {
  const { files } = await maintain({
    'memory/analysis/a.md': '# Drainage\n\n## Conclusion\n\nThe clay drain is broken.\n',
    'memory/analysis/b.md': '# Drainage, part 2\n\n## Conclusion\n\nA spring rises under row 12.\n',
  });
  expect(files['memory/analysis/a.md']).toMatch(
    /The clay drain is broken\.[^]*### Conclusion\n\nA spring rises under row 12\./,
  );
});

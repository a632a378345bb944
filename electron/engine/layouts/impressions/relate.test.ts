import { expect, it } from 'vitest';
import type { Files } from '../../../testing/trees';
import { FILE, line, maintain, maintainLines, NOTES, UNRELATED } from './testing/lines';

const three = (who = 'ida') =>
  UNRELATED.slice(0, 3)
    .map((what) => line(what, 1, 3, { who }))
    .join('');
const notesIn = (files: Files) =>
  Object.keys(files)
    .filter((path) => path.endsWith('.md'))
    .sort();

it.each([
  [['Knits socks', 'Plays the oboe'], false],
  [['Knits socks', 'Plays the oboe', 'Sails a dinghy'], true],
  [['Knits wool socks', 'Knits wool socks', 'Knits wool socks'], true],
])('for %j, starts a file: %s', async (whats, starts) => {
  expect(NOTES in (await maintainLines(whats.map((what) => line(what)))).files).toBe(starts);
});

it('sorts what is notable into four sections, as inert text and without secrets', async () => {
  const { files } = await maintainLines([
    line('Won the regional final', 2, 5),
    line('Writes in lower case', 1, 3),
    line('No talk of <work>', 1, 2, { context_type: 'boundary_set' }),
    line('Knits socks (seen 2 times)'),
    line('Plays the oboe'),
    line('Her locker password: Zx81!kq7Lm', 1, 5),
  ]);
  expect(files[NOTES]).toBe(
    '# ida\n\n## Communication Style\n\n- Writes in lower case\n\n## Boundaries\n\n- No talk of \\<work\\>\n\n' +
      '## Notable Patterns\n\n- Knits socks\n\n## Key Interactions\n\n- Won the regional final (2026-12-23)\n',
  );
});

it('extends a file in its own style, and repeats nothing, even what its owner took out', async () => {
  const notes = '# Ida\n\n## Habits\n\n* Keeps bees and hens on the roof\n* plays the oboe.\n';
  const run = await maintain({ [FILE]: three(), [NOTES]: notes });
  expect(run.files[NOTES]).toBe(`${notes}* Collects old maps\n`);
  expect((await maintain({ ...run.files, [NOTES]: notes }, { ledger: run.ledger })).applied).toEqual([]);
});

it.each([
  ['../x', [], ['x']],
  ['林晓岚', [], ['林晓岚']],
  ['a/b: c', [], ['a-b-c']],
  ['CON', [], ['con-user']],
  ['🧗', [], ['811204937265418241']],
  ['Ida', [], ['Ida']],
  ['Ida', ['IDA'], ['IDA']],
  ['Ida', ['bo'], ['bo', 'ida']],
  ['Ida Lund', ['ida lund'], ['ida lund']],
  ['ida', ['811204937265418241'], ['811204937265418241']],
  ['ida', ['42'], ['42', '811204937265418241']],
])('names the file of %s, beside %j', async (who, before, after) => {
  const path = (stem: string) => `agent-data/relationships/${stem}.md`;
  const neighbours = Object.fromEntries(before.map((stem) => [path(stem), '# Notes\n']));
  const { files } = await maintain({ [`agent-data/${FILE}`]: three(who), ...neighbours });
  expect(notesIn(files)).toEqual(after.map(path));
  expect(files[path(after.at(-1)!)]).toContain('- Plays the oboe');
});

it('keeps namesakes apart', async () => {
  const { files, plan } = await maintain({
    'impressions/1.jsonl': three(),
    'impressions/2.jsonl': three(),
    [NOTES]: '# ida\n',
  });
  expect(notesIn(files)).toEqual(['relationships/1.md', 'relationships/2.md', NOTES]);
  expect(files[NOTES]).toBe('# ida\n');
  expect(plan.findings).toHaveLength(2);
});

it('still finds the file once the last line with a former name has gone', async () => {
  const { files } = await maintain({ [FILE]: three('ida_new') + line('Knits socks', 200, 1), [NOTES]: '# ida\n' });
  expect(notesIn(files)).toEqual([NOTES]);
});

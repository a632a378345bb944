import { expect, it } from 'vitest';
import { maintain } from '../testing/maintain';

const logs = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [`memory/daily/${name}.md`, `- Log ${name}\n`]));
const logsIn = (files: object) =>
  Object.keys(files)
    .filter((path) => /daily.*\d\d-\d\d[^/]*$/.test(path))
    .map((path) => path.slice('memory/daily/'.length))
    .sort();

it('folds finished months, and the months of finished quarters, whatever follows the date in a name', async () => {
  const { files } = await maintain(logs('2026-08/2026-08-03', '2026-09-30-1415', '2026-11-02-press-day', '2026-12-01'));
  expect(logsIn(files)).toEqual([
    '2026-11/2026-11-02-press-day.md',
    '2026-12-01.md',
    '2026-Q3/2026-08/2026-08-03.md',
    '2026-Q3/2026-09/2026-09-30-1415.md',
  ]);
});

it('adds a late log to its folded month without overwriting', async () => {
  const first = await maintain(logs('2026-08-03'));
  const { files } = await maintain({ ...first.files, 'memory/daily/2026-08-03.md': '- Decided to prune late.\n' });
  expect(files['memory/daily/2026-Q3/2026-08/2026-08-03.md']).toBe('- Log 2026-08-03\n');
  expect(files['memory/daily/2026-Q3/2026-08/2026-08-03-02.md']).toBe('- Decided to prune late.\n');
  expect(files['memory/daily/2026-Q3/2026-08/README.md']).toContain('Decided to prune late.');
});

it('carries a folded month and its README into the quarter when the year turns', async () => {
  const december = await maintain(logs('2026-11-02', '2026-12-01'));
  const { files } = await maintain(december.files, { today: '2027-01-02' });
  expect(logsIn(files)).toEqual(['2026-Q4/2026-11/2026-11-02.md', '2026-Q4/2026-12/2026-12-01.md']);
  expect(files['memory/daily/2026-Q4/2026-11/README.md']).toBe(december.files['memory/daily/2026-11/README.md']);
});

it('leaves a log that an identity file links to, or that is malformed, and folds the rest', async () => {
  const { files } = await maintain({
    ...logs('2026-11-02', '2026-11-03'),
    'memory/daily/2026-11-04.md': '---\ntitle: Never closed\n',
    'RULES.md': '# Rules\n\nSee [that day](memory/daily/2026-11-02.md).\n',
  });
  expect(logsIn(files)).toEqual(['2026-11-02.md', '2026-11-04.md', '2026-11/2026-11-03.md']);
});

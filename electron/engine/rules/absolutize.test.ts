import { expect, test } from 'vitest';
import { maintainerOf, note } from '../../testing/maintainer';
import { tiered } from '../layouts/tiered';
import { absolutize, undatedRelativeDates } from './absolutize';

const { maintain } = maintainerOf(
  { ...tiered, rules: [absolutize], checks: [undatedRelativeDates] },
  { 'MEMORY.md': '# Memory\n', 'SOUL.md': '# Soul\n', 'RULES.md': '# Rules\n' },
);
const KILN = 'memory/projects/kiln.md';
const LINE = '- Fired it yesterday\n';

test.each([
  ['its own text', KILN, '- 2026-03-04: fired it yesterday\n'],
  ['its heading', KILN, `## Repairs (2026-03-04)\n${LINE}`],
  ['front matter', KILN, note({ created: '2026/3/4' }, LINE)],
  ['the file name', 'memory/projects/2026-03-04-kiln.md', LINE],
  ['a quoted description', KILN, note({ date: '2026-03-04', description: '"Fired it yesterday"' }, 'Hot.')],
])('takes the day from %s', async (_, path, text) => {
  const { files } = await maintain({ [path]: text });
  expect(files[path]).toBe(text.replace('yesterday', 'on 2026-03-03'));
});

test.each([
  ['no date', LINE],
  ['an update stamp', note({ 'last-updated': '2026-03-04' }, LINE)],
  ['a file changed since', note({ created: '2026-01-01', modified: '2026-03-04' }, LINE)],
  ['an update heading', `## Last updated 2026-03-04\n${LINE}`],
  ['a future heading', `## Fair 2027-03-04\n${LINE}`],
])('only flags a line with %s', async (_, text) => {
  const { plan } = await maintain({ [KILN]: text });
  expect(plan.proposals).toEqual([]);
  expect(plan.findings.map(({ kind }) => kind)).toEqual(['relative-date']);
});

test('leaves logs and block quotes alone', async () => {
  const { plan } = await maintain({ 'memory/daily/2026-03-04.md': LINE, [KILN]: '## 2026-03-04\n> Come tomorrow\n' });
  expect([...plan.proposals, ...plan.findings]).toEqual([]);
});

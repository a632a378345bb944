import { expect, test } from 'vitest';
import { maintainerOf } from '../../testing/maintainer';
import { journal } from '../layouts/journal';
import type { Layout } from '../layouts/types';
import { mergeDuplicates } from './merge-duplicates';

const layout: Layout = { ...journal, rules: [mergeDuplicates()], checks: [] };
const { maintain } = maintainerOf(layout);
const NOTES = 'memory/glazes.md';
const WITH_ASIDE = '- Glaze buckets stay covered overnight (lids hang by the sink).\n';
const WITH_REASON = '- Glaze buckets remain covered overnight, because dust ruins the finish.\n';
const OTHER = '- Celadon needs three coats.\n';

test('the copy in the index stays and gains what only its paraphrase says', async () => {
  const { plan, files } = await maintain({ 'MEMORY.md': WITH_ASIDE, [NOTES]: OTHER + WITH_REASON });
  expect(plan.proposals).toMatchObject([{ kind: 'merge', risk: 'review' }]);
  expect(files).toMatchObject({
    'MEMORY.md': '- Glaze buckets stay covered overnight (lids hang by the sink), because dust ruins the finish.\n',
    [NOTES]: OTHER,
  });
});

test('a survivor that lacks nothing is not reworded', async () => {
  const index = '- Shelf rent is billed on the final workday.\n';
  const notes = `${OTHER}- Shelf rent is invoiced on the last business day.\n`;
  const { plan, files } = await maintain({ 'MEMORY.md': index, [NOTES]: notes });
  expect(plan.proposals[0].reason).not.toContain('wording');
  expect(files).toMatchObject({ 'MEMORY.md': index, [NOTES]: OTHER });
});

test('a file keeps its only statement, which takes the wording made for its place', async () => {
  const { files } = await maintain({
    'MEMORY.md': '# Memory\n',
    'memory/a.md': OTHER + WITH_ASIDE,
    [NOTES]: WITH_REASON,
  });
  expect(files).toMatchObject({
    'memory/a.md': OTHER,
    [NOTES]: '- Glaze buckets remain covered overnight, because dust ruins the finish (lids hang by the sink).\n',
  });
});

test('the index never loses its copy to a paraphrase elsewhere', async () => {
  const { plan } = await maintain({ 'MEMORY.md': OTHER + WITH_ASIDE, [NOTES]: WITH_REASON });
  expect(plan.proposals).toEqual([]);
});

import { expect, test } from 'vitest';
import { maintainerOf } from '../../testing/maintainer';
import type { Layout } from '../contract/types';
import { journal } from '../layouts/journal';
import { mergeDuplicates } from './merge-duplicates';

const layout: Layout = { ...journal, rules: [mergeDuplicates()], checks: [] };
const { maintain } = maintainerOf(layout);
const NOTES = 'memory/glazes.md';
const BARE = '- Glaze buckets stay covered overnight.\n';
const WITH_REASON = '- Glaze buckets stay covered overnight, because dust ruins the finish.\n';
const OTHER = '- Celadon needs three coats.\n';

test('the copy in the index stays and gains what only the other says', async () => {
  const { plan, files } = await maintain({ 'MEMORY.md': BARE, [NOTES]: OTHER + WITH_REASON });
  expect(plan.proposals).toMatchObject([{ kind: 'merge', risk: 'review' }]);
  expect(files).toMatchObject({
    'MEMORY.md': WITH_REASON,
    [NOTES]: OTHER,
  });
});

test('a survivor that lacks nothing is not reworded', async () => {
  const index = '- Shelf rent is due in two weeks from the invoice.\n';
  const notes = `${OTHER}- Shelf rent is due in 14 days from the invoice.\n`;
  const { plan, files } = await maintain({ 'MEMORY.md': index, [NOTES]: notes });
  expect(plan.proposals[0].reason).not.toContain('wording');
  expect(files).toMatchObject({ 'MEMORY.md': index, [NOTES]: OTHER });
});

test('a file keeps its only statement', async () => {
  const { files } = await maintain({
    'MEMORY.md': '# Memory\n',
    'memory/a.md': OTHER + BARE,
    [NOTES]: WITH_REASON,
  });
  expect(files).toMatchObject({
    'memory/a.md': OTHER,
    [NOTES]: WITH_REASON,
  });
});

test('the index never loses its copy to a fuller one elsewhere', async () => {
  const { plan } = await maintain({ 'MEMORY.md': OTHER + BARE, [NOTES]: WITH_REASON });
  expect(plan.proposals).toEqual([]);
});

test('an instruction file is never cut, so the index gives up its copy', async () => {
  const { files, plan } = await maintain({ 'MEMORY.md': OTHER + WITH_REASON, 'TOOLS.md': WITH_REASON });
  expect(plan.proposals).toMatchObject([{ risk: 'review', files: ['MEMORY.md'] }]);
  expect(files).toMatchObject({ 'MEMORY.md': OTHER, 'TOOLS.md': WITH_REASON });
});

test('only the same source under the same heading of one file is safe', async () => {
  const risks = async (index: string) =>
    (await maintain({ 'MEMORY.md': index })).plan.proposals.map(({ risk }) => risk);
  expect(await risks(BARE + OTHER + BARE)).toEqual(['safe']);
  expect(await risks(BARE + OTHER + BARE.replace('covered', '**covered**'))).toEqual(['review']);
  expect(await risks(`## Rules\n${BARE}${OTHER}## Lessons\n${BARE}`)).toEqual(['review']);
});

import { expect, it } from 'vitest';
import { maintain, ofKind } from '../testing/maintain';

const detail = (paragraphs: number) =>
  Array.from({ length: paragraphs }, (_, row) => `Row ${row} was pruned to ${row + 2} buds.`).join('\n\n');
const root = (paragraphs: number) => ({
  'memory/activities/README.md': `# Activities\n\nWhat comes round.\n\n## Pruning\n\n${detail(paragraphs)}\n`,
});

it('moves an oversized README’s detail into an entry, word for word', async () => {
  const { files } = await maintain(root(200));
  expect(files['memory/activities/pruning.md']).toContain(detail(200));
  expect(files['memory/activities/README.md']).toBe(
    '# Activities\n\nWhat comes round.\n\n## Pruning\n\n- [More: Pruning](pruning.md)\n',
  );
});

it('leaves a README within the limit', async () => {
  expect(ofKind(await maintain(root(20)), 'split')).toEqual([]);
});

import { expect, test } from './support/fixtures';
import { button, goTo } from './support/steps';

test('a memory is found in the graph and followed to its source', async ({ winnow, sampleRoot }) => {
  const page = await winnow.launch({ root: sampleRoot });
  await goTo(page, 'Graph');
  const map = page.getByRole('img', { name: /^Map of the memories/ });
  await expect(map).toHaveAttribute('aria-busy', 'false');
  await page.emulateMedia({ reducedMotion: 'reduce' });

  const search = page.getByRole('searchbox', { name: 'Search memories' });
  await search.fill('zeppelin');
  await expect(page.getByText('No memory matches')).toBeVisible();
  await search.fill('14-hectare orchard MEMORY.md');
  await expect(page.getByRole('listbox', { name: 'Matches' }).getByRole('option')).toHaveCount(1);

  // The only match is brought to the middle of the map.
  await expect(map).toHaveAttribute('aria-busy', 'false');
  await map.click();
  const memory = page.getByRole('region', { name: 'Memory', exact: true });
  await expect(memory.getByRole('blockquote')).toContainText('Hollow Lane is a 14-hectare orchard');
  await expect(memory.getByRole('region', { name: 'Resonance' }).getByRole('listitem')).toHaveCount(6);
  await button(memory, /^Open MEMORY\.md:/).click();
  await expect(page.getByRole('dialog')).toContainText('Hollow Lane is a 14-hectare orchard');
  await page.keyboard.press('Escape');

  await search.fill('');
  await button(page, 'List').click();
  await page.getByRole('combobox', { name: 'Mark' }).selectOption('In conflict');
  await page.getByRole('listbox', { name: 'Memories' }).press('ArrowDown');
  await button(memory, /^Contradiction:/)
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contradictions');
});

import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { audit } from './support/axe';
import { expect, readTree, test } from './support/fixtures';
import { APPLY, button, goTo, openCombinedDiff } from './support/steps';

test('a memory is found in the graph, and a cluster leads to its conflict or is archived', async ({
  winnow,
  sampleRoot,
}) => {
  const hives = 'memory/projects/hives.md';
  fs.writeFileSync(
    path.join(sampleRoot, hives),
    `# Beekeeping\n\n## Swarms\n\n- Queens ${'hum and '.repeat(25)}fly from the skep.\n- Supers go on in spring.\n- Wax is melted outdoors.\n`,
  );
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

  // A heading, and a word far beyond what a row shows.
  await search.fill('swarms skep');
  await expect(page.getByRole('listbox', { name: 'Matches' }).getByRole('option')).toHaveText([/fly from the skep/]);
  await search.press('Enter');
  await expect(button(memory, 'This is finished')).toBeEnabled();
  await page.evaluate(axe.source);
  await button(memory, 'Beekeeping').press('Enter');
  const cluster = page.getByRole('region', { name: 'Cluster', exact: true });
  await expect(cluster).toBeFocused();

  // The camera has the cluster in the middle, and a click between its memories chooses it again.
  await button(cluster, 'Close the cluster').press('Enter');
  await expect(cluster).toBeHidden();
  await map.click();
  await expect(cluster.getByRole('heading', { level: 2 })).toHaveText('Beekeeping');
  await expect(cluster.getByRole('status')).toHaveText(`3 memories from ${hives}`);
  await button(cluster, 'Archive all this…').press('Enter');
  const sheet = page.getByRole('dialog', { name: 'Archive “Beekeeping”' });
  await expect(sheet.getByRole('checkbox', { name: `All of ${hives}` })).toBeChecked();
  await audit(page, 'Archiving a cluster');
  const before = readTree(sampleRoot);
  await button(sheet, 'Archive 3 memories').press('Enter');
  await expect(button(cluster, 'Take back')).toBeFocused();
  expect(readTree(sampleRoot)).toEqual(before);
  await button(await openCombinedDiff(page), APPLY).click();
  await expect(button(page.getByRole('dialog'), /^Undo/)).toBeVisible();
  expect(fs.existsSync(path.join(sampleRoot, hives))).toBe(false);
  await page.keyboard.press('Escape');

  await search.fill('');
  await button(page, 'List').click();
  await page.getByRole('combobox', { name: 'Mark' }).selectOption('In conflict');
  const list = page.getByRole('listbox', { name: 'Memories' });
  await list.press('ArrowDown');
  await list.press('ArrowDown');
  await expect(button(memory, /^Contradiction:/).first()).toBeVisible();
  await list.press('ArrowRight');
  await expect(list.getByRole('option', { selected: true })).toHaveText(/^Cluster: /);
  const conflict = cluster.getByRole('region', { name: 'Conflicts' }).getByRole('button').first();
  await expect(conflict).toBeVisible();
  await audit(page, 'A cluster in the list');
  await conflict.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contradictions');
});

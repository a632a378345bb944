import { readFileSync } from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { APPLY, approveAll, button, goTo, openCombinedDiff } from './support/steps';

test('shows the cut, and turns choices that survive a restart into changes that can be undone', async ({
  winnow,
  home,
}) => {
  const root = copySample('index', path.join(home.folder, 'memory'));
  const before = readTree(root);
  let page = await winnow.launch({ root });
  await goTo(page, 'Budget');
  await expect(page.getByText('Not loaded: lines 201–221')).toBeAttached();
  await expect(page.getByRole('meter', { name: 'Now' })).toHaveAttribute('aria-valuetext', '221 of 200 lines');

  const rows = page.locator('.budget-passage').filter({ has: page.locator('button') });
  const staying = await rows.filter({ hasNotText: 'Moves' }).first().getAttribute('data-line');
  const moving = await rows.filter({ hasText: 'Moves' }).first().getAttribute('data-line');
  const choices = [`Demote lines? ${staying}\\b`, `Keep lines? ${moving}\\b`].map((name) => new RegExp(name));
  for (const name of choices) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
  await expect(page.getByText('It fits with this plan')).toBeVisible();
  expect(readTree(root)).toEqual(before);

  page = await winnow.launch({ root });
  await goTo(page, 'Budget');
  for (const name of choices) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await approveAll(page);
  await button(await openCombinedDiff(page), APPLY).click();
  const undo = button(page.getByRole('dialog'), /^Undo/);
  await expect(undo).toBeVisible();
  const lines = String(before['MEMORY.md']).split('\n');
  const written = readFileSync(path.join(root, 'MEMORY.md'), 'utf8');
  expect(written).not.toContain(lines[Number(staying) - 1]);
  expect(written).toContain(lines[Number(moving) - 1]);
  await undo.click();
  await expect.poll(() => String(readTree(root)['MEMORY.md'])).toBe(String(before['MEMORY.md']));
});

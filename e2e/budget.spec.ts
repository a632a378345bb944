import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { audit } from './support/axe';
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

  await test.step('Demote and Keep work on a selection by keyboard, and U takes them back in place', async () => {
    const pressed = page.getByRole('grid').getByRole('button', { pressed: true });
    await page.getByRole('grid').focus();
    for (const key of ['End', 'Shift+ArrowUp', 'Shift+ArrowUp', 'h']) await page.keyboard.press(key);
    await expect(pressed).toHaveCount(5);
    await page.keyboard.press('t');
    await expect(page.getByRole('row', { selected: true }).filter({ hasText: 'Moves' })).toHaveCount(3);
    await page.evaluate(axe.source);
    await audit(page, 'Budget with a selection');
    await page.keyboard.press('u');
    await expect(button(page, 'Keep')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('u');
    await expect(pressed).toHaveCount(2);
    await page.keyboard.press('Escape');
    await expect(page.getByText('Planning again')).toBeHidden();
  });

  await approveAll(page);
  await test.step('Keep costs a move its approval, which U brings back', async () => {
    await goTo(page, 'Budget');
    await button(
      page
        .locator('.budget-passage')
        .filter({ hasText: 'Moves' })
        .filter({ hasNot: page.locator('[aria-pressed=true]') })
        .last(),
      /^Keep/,
    ).click();
    await expect(page.getByText(/no longer appl/)).toBeVisible();
    await page.keyboard.press('u');
    await goTo(page, 'Review');
    await expect(page.getByText('all decided')).toBeVisible();
    for (const notice of (await button(page, 'Dismiss').all()).reverse()) await notice.click();
  });
  await button(await openCombinedDiff(page), APPLY).click();
  const undo = button(page.getByRole('dialog'), /^Undo/);
  await expect(undo).toBeVisible();
  const lines = String(before['MEMORY.md']).split('\n');
  const written = readFileSync(path.join(root, 'MEMORY.md'), 'utf8');
  expect(written).not.toContain(lines[Number(staying) - 1]);
  expect(written).toContain(lines[Number(moving) - 1]);
  await undo.click();
  await expect.poll(() => String(readTree(root)['MEMORY.md'])).toBe(String(before['MEMORY.md']));

  await test.step('the cut is marked inside a long table, and one of its rows can be removed', async () => {
    await page.keyboard.press('Escape');
    const table = Array.from({ length: 210 }, (_, at) => `| Shelf ${at + 5} | crate${at} |\n`).join('');
    writeFileSync(path.join(root, 'MEMORY.md'), `# Memory\n\n| Place | Holds |\n| --- | --- |\n${table}`);
    await goTo(page, 'Budget');
    const banner = page.getByRole('row', { name: 'Not loaded: lines 201–214' });
    await expect(banner.locator('+ *')).toContainText('Shelf 201');
    await button(page, 'Go to the cut, line 201').click();
    await page.keyboard.press('d');
    await expect(page.getByRole('row', { name: /Shelf 201/ })).toContainText('Your change');
    await button(await openCombinedDiff(page), APPLY).click();
    await expect.poll(() => String(readTree(root)['MEMORY.md'])).toMatch(/Shelf 200.*\n\| Shelf 202/);
  });
});

import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import { APPLY, button, goTo, runMaintenance } from './support/steps';

async function auditSheet(page: Page, keys: string, name: string): Promise<void> {
  await page.keyboard.press(keys);
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await audit(page, name);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('Start, the palette and the keys have no serious fault in either theme', async ({ winnow }) => {
  const page = await winnow.launch();
  await page.evaluate(axe.source);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await audit(page, 'Start');
  await auditSheet(page, 'ControlOrMeta+k', 'Command palette');
  await auditSheet(page, '?', 'Keyboard shortcuts');
  await auditSheet(page, 'ControlOrMeta+,', 'Settings');
});

test('no screen or sheet of a review has a serious fault in either theme', async ({ winnow, sampleRoot }) => {
  test.slow();
  const page = await winnow.launch({ root: sampleRoot });
  await page.evaluate(axe.source);
  await runMaintenance(page);
  await audit(page, 'Maintenance');
  await page.keyboard.press('Escape');

  // The sidebar is drawn from SCREENS, so a new screen is audited without being named here.
  const links = page.getByRole('navigation', { name: 'Screens' }).getByRole('button');
  await expect(links.first()).toBeVisible();
  for (const text of await links.allInnerTexts()) {
    const screen = text.split('\n')[0]!;
    await goTo(page, screen);
    if (screen === 'Review') await expect(page.locator('.monaco-editor .view-line').last()).toBeAttached();
    await audit(page, screen);
  }

  await goTo(page, 'Contradictions');
  await auditSheet(page, 'o', '.md');
  await goTo(page, 'Review');
  const changes = page.getByRole('region', { name: 'Changes' });
  await button(changes, 'Edit').click();
  await expect(changes.getByRole('textbox', { name: /, after$/ }).first()).toBeFocused();
  await audit(page, 'Editing a result');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Enter');
  const diff = page.getByRole('dialog', { name: 'Combined diff' });
  await expect(diff.locator('.monaco-editor .view-line').last()).toBeAttached();
  await audit(page, 'Combined diff');
  await button(diff, APPLY).click();
  await expect(button(page.getByRole('dialog'), /^Undo/)).toBeVisible();
  await audit(page, 'Report');
});

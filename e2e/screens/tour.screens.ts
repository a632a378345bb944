import { copyFileSync } from 'node:fs';
import { inProject } from '../../scripts/lib/project';
import type { TestInfo } from '@playwright/test';
import { expect, test } from '../support/fixtures';
import {
  answer,
  APPLY,
  approveAll,
  button,
  contradictionRows,
  followRecommendations,
  goTo,
  openCombinedDiff,
  runMaintenance,
} from '../support/steps';
import type { WinnowApp } from '../support/winnow-app';

const SIZES = [
  [1024, 680],
  [1440, 900],
] as const;
const THEMES = ['dark', 'light'] as const;
/** These go to docs/images, light and large. The rest stay in the output folder, to be looked at. */
const IN_DOCS = ['review', 'contradictions', 'budget', 'memory', 'graph', 'history'];

function cameraOf(winnow: WinnowApp, testInfo: TestInfo): (name: string) => Promise<void> {
  const { page } = winnow;
  return async (name) => {
    await page.mouse.move(0, 0);
    for (const [width, height] of SIZES) {
      await winnow.resize(width, height);
      for (const colorScheme of THEMES) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        // Monaco wraps its lines again a few frames after a resize, and has no event for being done.
        await page.waitForTimeout(250);
        await expect(page.locator('[aria-busy="true"]').first()).not.toBeInViewport();
        await page.screenshot({ path: testInfo.outputPath(`${name}-${width}-${colorScheme}.png`) });
      }
    }
    if (IN_DOCS.includes(name))
      copyFileSync(testInfo.outputPath(`${name}-1440-light.png`), inProject(`docs/images/${name}.png`));
  };
}

test('a week of maintenance, in both themes and at both sizes', async ({ winnow }, testInfo) => {
  const page = await winnow.launch();
  const capture = cameraOf(winnow, testInfo);
  const sample = page.getByRole('region', { name: 'Try a scratch copy of a sample' }).getByRole('button').first();
  await expect(sample).toBeVisible();
  await capture('start');
  await sample.click();
  await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
  await capture('overview');
  const sheet = await runMaintenance(page);
  await capture('maintenance');

  await button(sheet, 'Settle contradictions').click();
  await capture('contradictions');
  await answer(contradictionRows(page).first(), 'Keep B');
  await expect(page.locator('.line-insert, .line-delete').first()).toBeVisible();
  await capture('answer');
  await answer(contradictionRows(page).first(), 'Both are true');
  await followRecommendations(page);

  for (const screen of ['Budget', 'Memory', 'Graph']) {
    await goTo(page, screen);
    await capture(screen.toLowerCase());
  }

  await goTo(page, 'Review');
  await page
    .getByRole('option', { name: /^Waiting/ })
    .first()
    .click();
  await capture('review');
  await approveAll(page);
  const preview = await openCombinedDiff(page);
  await preview.getByRole('tab', { name: /MEMORY\.md/ }).click();
  await capture('combined-diff');
  await button(preview, APPLY).click();
  await expect(page.getByRole('article', { name: 'Report' })).toBeVisible();
  await capture('report');
  await button(page, 'Done').click();
  await goTo(page, 'Overview');
  await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
  await capture('overview-after');
  await goTo(page, 'History');
  await capture('history');
});

test('every screen, with Chinese text', async ({ winnow }, testInfo) => {
  const page = await winnow.launch();
  const capture = cameraOf(winnow, testInfo);
  await button(page, /^Tea shop assistant/).click();
  await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
  const links = await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').allInnerTexts();
  for (const [screen = ''] of links.map((text) => text.split('\n'))) {
    await goTo(page, screen);
    await capture(`chinese-${screen.toLowerCase()}`);
  }
});

import { expect, type Locator, type Page } from '@playwright/test';

export const APPLY = /^Apply \d+ changes? to \d+ files?$/;

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export async function goTo(page: Page, screen: string): Promise<void> {
  await button(page.getByRole('navigation'), new RegExp(`^${screen}`)).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
}

/** Runs maintenance from the Overview, and returns the sheet that it ends at. */
export async function runMaintenance(page: Page): Promise<Locator> {
  await button(page, 'Run weekly maintenance').click();
  const sheet = page.getByRole('dialog');
  await expect(sheet).toBeVisible();
  return sheet;
}

/** One row group per contradiction that holds work back. */
export function contradictionRows(page: Page): Locator {
  return page.getByRole('table', { name: 'Likely contradictions' }).locator('tbody');
}

export async function answer(row: Locator, choice: string): Promise<void> {
  await button(row, choice).click();
  await expect(button(row, choice)).toHaveAttribute('aria-pressed', 'true');
}

/** Takes the recommendation on every row, and defers those without one. */
export async function followRecommendations(page: Page): Promise<void> {
  for (const row of await contradictionRows(page).all()) {
    const side = /Recommended: keep ([AB])/.exec(await row.innerText())?.[1];
    await answer(row, side ? `Keep ${side}` : 'Defer');
  }
}

export async function approveAll(page: Page): Promise<void> {
  await goTo(page, 'Review');
  // An answer that is still on its way may bring another proposal.
  await expect(page.getByRole('region', { name: 'Decisions' })).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Approve all').click();
  await expect(page.getByText('all decided')).toBeVisible();
}

/** Opens the combined diff from the footer, and returns its sheet. */
export async function openCombinedDiff(page: Page): Promise<Locator> {
  await button(page.getByRole('region', { name: 'Decisions' }), APPLY).click();
  const sheet = page.getByRole('dialog', { name: 'Combined diff' });
  await expect(sheet.getByRole('tab').first()).toBeVisible();
  return sheet;
}

import type { Locator, Page } from '@playwright/test';
import { expect, readTree, test } from './support/fixtures';
import { APPLY, button } from './support/steps';

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('a whole review takes the keyboard alone', async ({ winnow, sampleRoot }) => {
  const original = readTree(sampleRoot);
  const page = await winnow.launch({ root: sampleRoot });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const decisions = page.getByRole('region', { name: 'Decisions' });
  const detail = page.getByRole('region', { name: 'Proposal', exact: true });
  const title = detail.getByRole('heading', { level: 2 });
  const list = page.getByRole('listbox', { name: 'Proposals' });

  await test.step('answer the contradictions, and take an answer back', async () => {
    await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
    await press('ControlOrMeta+2');
    await expect(decisions).toBeVisible();
    const answered = page.getByRole('main').getByRole('button', { pressed: true });
    await press('1', 'u');
    await expect(answered).toHaveCount(0);
    await expect(async () => {
      await press('s');
      await expect(page.getByText('All answered')).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
  });

  await test.step('move, decide, and take back', async () => {
    await press('ControlOrMeta+3');
    await expect(list).toBeFocused();
    const first = await title.innerText();
    await press('j');
    await expect(title).not.toHaveText(first);
    await press('k', 'a', 'r', 's');
    await expect(decisions).toContainText('rejected');
    await expect(decisions).toContainText('deferred');
    await press('u', 'u', 'u');
    await expect(decisions.getByRole('status')).toHaveText(/^\d+ waiting$/);
    await expect(title).toHaveText(first);
  });

  await test.step('open the source', async () => {
    const quote = await detail.locator('blockquote').first().innerText();
    await press('o');
    await expect(page.getByRole('dialog').locator('mark').first()).toContainText(quote.slice(0, 12));
    await press('Escape');
    await expect(list).toBeFocused();
  });

  await test.step('filter to nothing, and back', async () => {
    await press('/');
    await page.keyboard.type('xyzzy');
    await expect(page.getByRole('heading', { name: 'No proposal matches' })).toBeVisible();
    await press('Escape');
    await expect(list).toBeFocused();
  });

  await test.step('decide a selection, take it back, and approve everything', async () => {
    await press('x', 'j', 'x');
    await expect(detail).toContainText(/\d+ selected/);
    await press('r');
    await expect(decisions).toContainText('rejected');
    await press('u');
    await expect(decisions).not.toContainText('rejected');
    await press('ControlOrMeta+a', 'a');
    await expect(page.getByText('all decided')).toBeVisible();
  });

  await test.step('apply, and read the report', async () => {
    await press('ControlOrMeta+Enter');
    await tabTo(page, button(page.getByRole('dialog', { name: 'Combined diff' }), APPLY));
    expect(readTree(sampleRoot)).toEqual(original);
    await press('Enter');
    await expect(page.getByRole('dialog', { name: 'Maintenance applied', exact: true })).toBeVisible();
    expect(readTree(sampleRoot)['MEMORY.md']).not.toEqual(original['MEMORY.md']);
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { inProject } from '../scripts/lib/project';
import { openBrowser } from './support/browser';
import { test as base, copySample, expect, readTree } from './support/fixtures';
import { pressAndLeave } from './support/quick-keys';
import {
  APPLY,
  approveAll,
  button,
  contradictionRows,
  followRecommendations,
  goTo,
  openCombinedDiff,
} from './support/steps';

const test = base.extend<{ tab: Page; printed: string }>({
  tab: [
    async ({ home }, use) => {
      const browser = await openBrowser(home);
      await use(browser.page);
      await browser.close();
    },
    // The browser may have to be installed first.
    { timeout: 300_000 },
  ],
  printed: async ({ home, sampleRoot }, use) => {
    const server = spawn(process.execPath, [inProject('dist/cli/winnow.cjs'), 'serve', sampleRoot, '--port', '0'], {
      cwd: home.folder,
      env: { ...process.env, ...home.env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(server, 'exit');
    await use(String(await Promise.race([once(server.stdout, 'data'), exited])));
    server.kill();
    await exited;
  },
});

test('a whole review in a browser, against winnow serve', async ({ tab: page, printed, sampleRoot, home }) => {
  expect(printed).toMatch(/^review: http:\/\/127\.0\.0\.1:\d+\/\S+\nagent token: \S+\n$/);
  const [url = '', agentToken = ''] = printed.split('\n').map((line) => line.split(': ')[1]);
  const address = `${new URL(url).origin}/`;
  const original = readTree(sampleRoot);
  const errors: string[] = [];

  await test.step("the agent's token opens nothing", async () => {
    await page.goto(`${address}#token=${agentToken}`);
    await expect(page.getByText('The token is wrong.')).toBeVisible();
  });

  await test.step("the reviewer's leaves the address bar, and outlives a reload", async () => {
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await page.evaluate((pasted) => location.assign(pasted), url);
    await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
    await expect(page).toHaveURL(address);
    await page.reload();
    await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
  });

  await test.step('the theme can be chosen', async () => {
    await goTo(page, 'Settings');
    await page.getByRole('radio', { name: 'Dark' }).click();
    const canvas = () => getComputedStyle(document.documentElement).getPropertyValue('--canvas');
    await expect.poll(() => page.evaluate(canvas)).toBe('#111113');
  });

  await test.step('quick decisions outlive a reload', async () => {
    await goTo(page, 'Contradictions');
    // As through a slow tunnel: calls go out, and no reply is back in time.
    await page.evaluate(() => {
      const send = window.fetch.bind(window);
      window.fetch = (...request) => send(...request).then(() => new Promise<Response>(() => undefined));
    });
    await Promise.all([page.waitForEvent('load'), pressAndLeave(page, ['3', '3'], 'reload')]);
    await goTo(page, 'Contradictions');
    const given = contradictionRows(page).getByRole('button', { pressed: true });
    await expect(given).toHaveText(['Both are true', 'Both are true']);
  });

  await test.step('decide, apply and undo', async () => {
    await goTo(page, 'Contradictions');
    await followRecommendations(page);
    await approveAll(page);
    const diff = await openCombinedDiff(page);
    await expect(diff.locator('.monaco-diff-editor .line-delete, .monaco-diff-editor .line-insert')).not.toHaveCount(0);
    expect(readTree(sampleRoot)).toEqual(original);
    await button(diff, APPLY).click();
    const report = page.getByRole('dialog', { name: 'Maintenance applied', exact: true });
    await expect(report).toBeVisible();
    expect(readTree(sampleRoot)['MEMORY.md']).not.toEqual(original['MEMORY.md']);
    await button(report, /^Undo/).click();
    await expect(() => expect(readTree(sampleRoot)).toEqual(original)).toPass({ timeout: 20_000 });
  });

  await test.step('another root opens by its path', async () => {
    await page.reload();
    await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
    await button(page, /switch agent$/).click();
    await page.getByRole('menuitem', { name: 'Open folder…' }).click();
    const field = page.getByRole('textbox', { name: 'Folder path' });
    await expect(field).toBeFocused();
    await field.fill(copySample('index', path.join(home.folder, 'ferries')));
    await field.press('Enter');
    await expect(button(page, /switch agent$/)).toContainText('ferries');
    await page.reload();
    await expect(button(page, /switch agent$/)).toContainText('ferries');
    await goTo(page, 'Review');
  });

  await test.step('a browser that has stored nothing, as on another port, gets the theme', async () => {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(button(page, 'Run weekly maintenance')).toBeEnabled();
    expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe('dark');
  });
  expect(errors).toEqual([]);
});

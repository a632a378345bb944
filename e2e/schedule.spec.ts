import fs from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { button, goTo } from './support/steps';

test('a schedule made in Settings has a plan waiting at the next start', async ({ winnow, home }) => {
  const root = copySample('index', path.join(home.folder, 'memory'));
  const before = readTree(root);
  let page = await winnow.launch({ root });
  await goTo(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Nightly dream' }).click();
  const cron = page.getByRole('textbox', { name: 'Nightly dream' });
  await cron.fill('at night');
  await cron.press('Enter');
  await expect(page.getByText('"at night" is not a usable cron expression')).toBeVisible();
  await cron.fill('15 5 * * *');
  const nudge = page.getByRole('checkbox', { name: 'When the index nears its limit' });
  await nudge.click();
  await expect(nudge).toBeChecked();
  await expect(page.getByText(/^Next: .*:15/)).toBeVisible();
  if (process.platform === 'linux') {
    const login = page.getByRole('checkbox', { name: 'Start Winnow at login' });
    await login.click();
    await expect(login).toBeChecked();
    expect(fs.readFileSync(path.join(home.folder, '.config/autostart/winnow.desktop'), 'utf8')).toContain(
      '--background',
    );
  }

  page = await winnow.launch();
  await expect(page.getByText('A plan is waiting.', { exact: true })).toBeVisible();
  await button(page, /^memory/).click();
  await expect(page.getByRole('main').getByText('The index is at 110% of its limit.')).toBeVisible();
  await button(page, 'Open the plan').click();
  await expect(page.getByRole('heading', { name: 'Review', exact: true })).toBeVisible();
  expect(readTree(root)).toEqual(before);
});

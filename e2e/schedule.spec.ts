import fs from 'node:fs';
import path from 'node:path';
import { copySample, expect, readTree, test } from './support/fixtures';
import { button, goTo } from './support/steps';

test('a schedule made in Settings has a plan waiting at the next start', async ({ winnow, home }) => {
  const root = copySample('index', path.join(home.folder, '.claude/projects/-srv-ferry/memory'));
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
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await expect(page.getByText(/^Next: .* 5:15.AM, Asia\/Tokyo time$/)).toBeVisible();
  await expect(page.getByText('weekday, in Asia/Tokyo time')).toBeVisible();
  const nightly = page.getByRole('checkbox', { name: 'Nightly dream' });
  await nightly.click();
  await expect(cron).toBeDisabled();
  await nightly.click();
  await expect(cron).toBeEnabled();
  await expect(cron).toHaveValue('15 5 * * *');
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
  await button(page, /^Claude Code · /).click();
  await expect(page.getByRole('main').getByText('The index is at 110% of its limit.')).toBeVisible();
  await expect(page.getByText(/Plan prepared .* · Next dream .* 5:15.AM, Asia\/Tokyo time$/)).toBeVisible();
  await button(page, 'Open the plan').click();
  await expect(page.getByRole('heading', { name: 'Review', exact: true })).toBeVisible();

  await test.step('a notification names the agent, and a click on it opens that agent', async () => {
    // A test's display has no notification service, so showing is recorded, and the click is made here.
    const shown = await winnow.electron.evaluateHandle(({ Notification }) => {
      const all: Electron.Notification[] = [];
      Notification.isSupported = () => true;
      Notification.prototype.show = function (this: Electron.Notification) {
        all.push(this);
      };
      return all;
    });
    await goTo(page, 'Settings');
    const nudge = page.getByRole('checkbox', { name: 'When the index nears its limit' });
    for (const checked of [false, true]) {
      await nudge.click();
      await expect(nudge).toBeChecked({ checked });
    }
    await page.keyboard.press('ControlOrMeta+0');
    await winnow.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'));
    await expect
      .poll(() => shown.evaluate((all) => all.map(({ title, body }) => `${title}. ${body}`)))
      .toEqual([expect.stringMatching(/^Claude Code · .*ferry: a plan is waiting\. The index is at 110%/)]);
    await shown.evaluate(([first]) => first!.emit('click'));
    await expect(button(page, 'Open the plan')).toBeVisible();
  });
  expect(readTree(root)).toEqual(before);
});

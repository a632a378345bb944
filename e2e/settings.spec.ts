import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, goTo } from './support/steps';

const ANSWER = JSON.stringify({
  findings: [
    {
      kind: 'contradiction',
      sure: true,
      why: 'It moved.',
      places: [1, 2].map((line) => ({ path: 'MEMORY.md', line })),
    },
  ],
});

const isDark = (page: Page) => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

test('keys, palette and menu run the same commands, and settings outlast a restart', async ({ winnow, sampleRoot }) => {
  let page = await winnow.launch({ root: sampleRoot });
  const heading = page.getByRole('heading', { level: 1 });
  const clickMenu = (id: string, triggeredByAccelerator: boolean) =>
    winnow.electron.evaluate(
      ({ Menu }, click) =>
        (Menu.getApplicationMenu()!.getMenuItemById(click.id)!.click as (event: object) => void)(click),
      { id, triggeredByAccelerator },
    );
  await expect(heading).toHaveText('Overview');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Command' }).fill('budg');
  await page.keyboard.press('Enter');
  await expect(heading).toHaveText('Budget');

  await page.keyboard.press('?');
  await page.keyboard.press('ControlOrMeta+1');
  await page.keyboard.press('Escape');
  await expect(heading).toHaveText('Budget');

  // The page has already acted on a key, so the menu must not: here it would open a sheet and block the click.
  await clickMenu('keys', true);
  await clickMenu('settings', false);
  await expect(heading).toHaveText('Settings');

  const threshold = page.getByLabel('A theme takes at least');
  await threshold.fill('');
  await threshold.pressSequentially('?');
  await threshold.press('Enter');
  await expect(page.getByText('Not saved.')).toBeVisible();
  await threshold.fill('2.5');
  await threshold.press('Enter');
  await expect(button(page, 'Reset to 3')).toBeVisible();
  // A shortcut takes the field away without a blur.
  await threshold.fill('4.5');
  await page.keyboard.press('ControlOrMeta+1');
  await expect(heading).toHaveText('Overview');
  await goTo(page, 'Settings');
  await page.getByLabel('Time zone').selectOption('Europe/Lisbon');
  await expect(page.getByLabel('Time zone')).toHaveValue('Europe/Lisbon');
  await page.getByRole('radio', { name: 'Dark' }).click();
  await winnow.resize(1100, 700);

  page = await winnow.launch({ root: sampleRoot });
  await page.emulateMedia({ colorScheme: null });
  await goTo(page, 'Settings');
  expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1100, 700]);
  await expect(page.getByLabel('A theme takes at least')).toHaveValue('4.5');
  await expect(page.getByLabel('Time zone')).toHaveValue('Europe/Lisbon');
  await expect.poll(() => isDark(page)).toBe(true);
  await page.getByRole('radio', { name: 'Light' }).click();
  await expect.poll(() => isDark(page)).toBe(false);
});

test('the first run offers a reader, each way is disclosed before it is on, and a key needs a keychain', async ({
  winnow,
  home,
}) => {
  const keys: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    keys.push(request.headers.authorization);
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ choices: [{ message: { content: ANSWER } }] }));
  }).unref();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const inHome = (file: string) => path.join(home.folder, file);
  for (const folder of ['.claude', 'bin', '.ollama/models/manifests/registry.ollama.ai/library/tern/3b'])
    fs.mkdirSync(inHome(folder), { recursive: true });
  fs.writeFileSync(inHome(process.platform === 'win32' ? 'bin/claude.exe' : 'bin/claude'), '', { mode: 0o755 });
  fs.writeFileSync(inHome('reader.cjs'), `console.log(${JSON.stringify(ANSWER)})`);
  const page = await winnow.launch({
    env: { PATH: [inHome('bin'), process.env.PATH].join(path.delimiter), OLLAMA_MODELS: '' },
  });
  const choose = (name: string) => page.getByRole('tab', { name }).click();

  await expect(page.getByText(/You can use Claude Code.* Ollama/)).toBeVisible();
  await expect(button(page, 'Download')).toHaveCount(0);
  await button(page, 'Set up a reader…').click();
  await button(page, 'Install skill').click();
  await expect(page.getByText('claude mcp add')).toBeVisible();
  expect(fs.existsSync(inHome('.claude/skills/winnow/SKILL.md'))).toBe(true);

  await choose('A command');
  const command = page.getByRole('textbox', { name: 'Command' });
  await expect(command).toHaveValue('');
  await button(page, 'Claude Code').click();
  await expect(command).toHaveValue(/claude.* -p --safe-mode --tools '' /);
  await expect(page.getByText('to the program claude')).toBeVisible();
  expect(fs.existsSync(path.join(home.env.WINNOW_HOME, 'llm.json'))).toBe(false);
  await command.fill(`"${process.execPath}" "${inHome('reader.cjs')}`);
  await expect(page.getByText('A quote is not closed.')).toBeVisible();
  await command.pressSequentially('"');
  await button(page, 'Turn on').click();
  await button(page, 'Test').click();
  await expect(page.getByText('works. It found')).toBeVisible();
  await choose('Copy and paste');
  await expect(page.getByText('nothing to set up')).toBeVisible();
  await button(page, 'Close').last().click();
  await expect(button(page, 'Set up a reader…')).toHaveCount(0);

  const openSettings = async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.keyboard.press('ControlOrMeta+,');
    await choose('An endpoint');
  };
  // A test must not touch the real keychain, so a reversible stand-in takes its place.
  const stubKeychain = (backend: 'basic_text' | 'kwallet') =>
    winnow.electron.evaluate(({ safeStorage }, name) => {
      safeStorage.getSelectedStorageBackend = () => name;
      safeStorage.encryptStringAsync = (text) => Promise.resolve(Buffer.from(text).reverse());
      safeStorage.decryptStringAsync = (bytes) =>
        Promise.resolve({ result: bytes.reverse().toString(), shouldReEncrypt: false });
    }, backend);

  if (process.platform === 'linux') {
    await stubKeychain('basic_text');
    await openSettings();
    await expect(page.getByLabel('API key')).toBeDisabled();
  }
  await stubKeychain('kwallet');
  await openSettings();
  await page.getByRole('button', { name: 'Ollama' }).click();
  await expect(page.getByLabel('Model', { exact: true })).toHaveValue('tern:3b');
  await page.getByLabel('Base URL').fill(url);
  await page.getByLabel('Model', { exact: true }).fill('small');
  await page.getByLabel('API key').fill('made-up-key');
  await expect(page.getByRole('tabpanel').getByText('What will be sent')).toBeVisible();
  await button(page, 'Turn on').click();
  await expect(button(page, 'Remove key')).toBeVisible();
  await expect(button(page, 'Test')).toBeVisible();
  expect(keys).toEqual([]);
  await button(page, 'Test').click();
  await expect(page.getByText('small works.')).toBeVisible();
  expect(keys).toEqual(['Bearer made-up-key']);
  server.close();
});

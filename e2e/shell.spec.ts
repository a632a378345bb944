import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Page } from '@playwright/test';
import type { Bridge, WinnowEvent } from '../shared/api';
import { copySample, expect, test as base } from './support/fixtures';
import { button, goTo, openCombinedDiff, runMaintenance } from './support/steps';

const bridgeOf = (page: Page) => page.evaluateHandle(() => (window as unknown as { winnow: Bridge }).winnow);

/** A web server on this machine that stands in for the internet, and records whoever reaches it. */
const test = base.extend<{ outside: { url: string; requests: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  outside: async ({}, use) => {
    const requests: string[] = [];
    const server = createServer((request, response) => {
      requests.push(request.url!);
      response.end();
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests });
    server.close();
  },
});

test('the page has the bridge, but no Node and no permissions', async ({ winnow, home }) => {
  const page = await winnow.launch();

  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
  expect(await (await bridgeOf(page)).evaluate((bridge) => Object.keys(bridge))).toEqual([
    'call',
    'onEvent',
    'desktop',
  ]);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const shell = await winnow.electron.evaluate(({ app, BrowserWindow }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    const contents = window.webContents as unknown as { getLastWebPreferences(): object };
    return {
      preferences: contents.getLastWebPreferences(),
      min: window.getMinimumSize(),
      data: app.getPath('userData'),
    };
  });
  expect(shell).toMatchObject({
    preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
    min: [1024, 680],
    data: path.join(home.env.WINNOW_HOME, 'electron'),
  });
  await winnow.resize(1024, 680);
});

test('the content security policy stops inline scripts and remote content', async ({ winnow, outside }) => {
  const page = await winnow.launch();

  const violations = await page.evaluateHandle((url) => {
    const seen: string[] = [];
    document.addEventListener('securitypolicyviolation', (event) => seen.push(event.effectiveDirective));
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'document.title = "ran"' }),
      Object.assign(document.createElement('img'), { src: url }),
      Object.assign(document.createElement('iframe'), { src: url }),
    );
    fetch(url).catch(() => undefined);
    return seen;
  }, outside.url);

  await expect
    .poll(() => violations.evaluate((seen) => [...new Set(seen)].sort()))
    .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem']);
  expect(await page.title()).not.toBe('ran');
  expect(outside.requests).toEqual([]);

  await winnow.close();
  expect(winnow.errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual([]);
});

test('the window goes nowhere and opens nothing', async ({ winnow, outside }) => {
  const page = await winnow.launch();
  const attempts = await winnow.electron.evaluateHandle(({ BrowserWindow }) => {
    const prevented: boolean[] = [];
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    webContents.on('will-frame-navigate', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });

  expect(await page.evaluate((url) => window.open(url) === null, outside.url)).toBe(true);
  await page.evaluate((url) => location.assign(url), outside.url);

  await expect.poll(() => attempts.jsonValue()).toEqual([true]);
  expect(page.url()).toBe('winnow://app/');
  expect(winnow.electron.windows()).toHaveLength(1);
  expect(outside.requests).toEqual([]);
});

test('calls are checked before they reach the engine', async ({ winnow }) => {
  const bridge = await bridgeOf(await winnow.launch());
  const call = (method: string, params: object) =>
    bridge.evaluate((own, args) => own.call(args.method as 'listRoots', args.params as never), { method, params });

  expect(await call('listRoots', {})).toMatchObject({ ok: true, value: { roots: [] } });
  expect(await call('constructor', {})).toMatchObject({ ok: false, error: { code: 'usage' } });
  expect(await call('scan', { root: 7 })).toMatchObject({ ok: false, error: { code: 'usage' } });
});

test('an engine that dies fails its open call and is replaced', async ({ winnow }) => {
  const bridge = await bridgeOf(await winnow.launch());
  const listRoots = () => bridge.evaluate((own) => own.call('listRoots', {}));
  const events = await bridge.evaluateHandle((own) => {
    const seen: WinnowEvent[] = [];
    own.onEvent((event) => seen.push(event));
    return seen;
  });
  await listRoots();
  const pid = await winnow.electron.evaluate(
    ({ app }) => app.getAppMetrics().find((metric) => metric.name === 'Winnow engine')!.pid,
  );

  // Freezing the engine keeps the call open. IPC is ordered, so it has arrived once a later call is answered.
  if (process.platform !== 'win32') process.kill(pid, 'SIGSTOP');
  const open = await bridge.evaluateHandle((own) => ({ reply: own.call('listRoots', {}) }));
  await bridge.evaluate((own) => own.desktop.initialRoot());
  process.kill(pid, 'SIGKILL');

  if (process.platform !== 'win32') {
    expect(await open.evaluate(({ reply }) => reply)).toMatchObject({ ok: false, error: { code: 'failed' } });
  }
  await expect.poll(() => events.jsonValue()).toContainEqual({ type: 'engine-restarted' });
  expect(await listRoots()).toMatchObject({ ok: true });
});

test('the desktop calls reach the system', async ({ winnow, home, sampleRoot }) => {
  const plain = await bridgeOf(await winnow.launch());
  expect(await plain.evaluate(({ desktop }) => desktop.initialRoot())).toBeNull();

  const bridge = await bridgeOf(await winnow.launch({ root: sampleRoot }));
  expect(await bridge.evaluate(({ desktop }) => desktop.initialRoot())).toBe(sampleRoot);

  for (const choice of [sampleRoot, null]) {
    await winnow.stubFolderDialog(choice);
    expect(await bridge.evaluate(({ desktop }) => desktop.chooseFolder())).toBe(choice);
  }

  const report = path.join(home.folder, 'report.md');
  await winnow.stubSaveDialog(report);
  expect(await bridge.evaluate(({ desktop }) => desktop.saveText('report.md', '# 记忆\n'))).toBe(report);
  expect(readFileSync(report, 'utf8')).toBe('# 记忆\n');

  await bridge.evaluate(({ desktop }) => desktop.copyText('copied'));
  expect(await winnow.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('copied');

  const { page } = winnow;
  const agent = button(page, /switch agent$/);
  const inMenu = (menu: string, label: string) =>
    winnow.electron.evaluateHandle(
      ({ Menu }, labels) =>
        Menu.getApplicationMenu()!
          .items.find((item) => item.label === labels.menu)!
          .submenu!.items.find((item) => item.label === labels.label)!,
      { menu, label },
    );
  const tell = (message: string) =>
    winnow.electron.evaluate(
      ({ BrowserWindow }, event) => BrowserWindow.getAllWindows()[0]!.webContents.send('winnow:event', event),
      { type: 'notice', message },
    );

  await test.step('notices leave a sheet’s buttons free, and go with their agent', async () => {
    await winnow.resize(1024, 680);
    await button(await runMaintenance(page), 'Review changes').click();
    const sheet = await openCombinedDiff(page);
    for (const message of ['One notice.', 'Another notice.', 'A third notice.']) await tell(message);
    await page.getByText('A third notice.').hover();
    const gap = () =>
      sheet.evaluate(
        (own) => own.getBoundingClientRect().top - document.querySelector('.notices')!.getBoundingClientRect().bottom,
      );
    await expect.poll(gap).toBeGreaterThan(0);
    await button(page, 'Dismiss').first().click();
    await expect(page.getByText('One notice.')).toBeHidden();
    await button(sheet, 'Close').click();
    await page.getByText('A third notice.').hover();
    await page.keyboard.press('ControlOrMeta+0');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Winnow');
    expect(await page.getByText('A third notice.').count()).toBe(0);
  });

  await test.step('the menu offers what the screen does, and opens the folder dialog', async () => {
    const [history, open] = [await inMenu('Go', 'History'), await inMenu('File', 'Open folder…')];
    await expect.poll(() => history.evaluate((item) => item.enabled)).toBe(false);
    await winnow.stubFolderDialog(copySample('index', path.join(home.folder, 'ferries')));
    await open.evaluate((item) => (item.click as (event: object) => void)({}));
    await expect(agent).toContainText('ferries');
    await expect.poll(() => history.evaluate((item) => item.enabled)).toBe(true);
  });

  await test.step('a dropped folder opens', async () => {
    const input = await page.context().newCDPSession(page);
    const data = { items: [], files: [sampleRoot], dragOperationsMask: 1 };
    const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
      input.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
    await drag('dragEnter');
    await drag('dragOver');
    await expect(page.getByText('Drop to open this folder')).toBeVisible();
    await drag('drop');
    await expect(agent).toContainText(path.basename(sampleRoot) + ':');
  });

  await test.step('a notice goes by itself unless it is an error, or has the pointer or the focus', async () => {
    await goTo(page, 'Settings');
    await page.getByLabel('A theme takes at least').fill('many');
    await page.keyboard.press('ControlOrMeta+1');
    const error = page.getByRole('alert').getByText('A theme takes at least: Not saved.');
    await error.hover();
    await page.clock.install();
    await tell('A passing notice.');
    const notice = page.getByText('A passing notice.');
    await notice.hover();
    await page.clock.runFor(10_000);
    await button(page, 'Dismiss').last().focus();
    await agent.hover();
    await page.clock.runFor(10_000);
    await expect(notice).toBeVisible();
    await agent.focus();
    await page.clock.runFor(15_000);
    await expect(notice).toBeHidden();
    await expect(error).toBeVisible();
  });
});

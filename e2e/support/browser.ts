import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, type Browser, chromium, type Page } from '@playwright/test';
import type { TemporaryHome } from '../../scripts/lib/temporary-home';
import { appArguments, appEnvironment } from '../../scripts/runtime/electron';
import { installPackages } from '../../scripts/runtime/system-packages';

export interface OpenBrowser {
  page: Page;
  close: () => Promise<void>;
}

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const BARE_WINDOW = `const { app, BrowserWindow } = require('electron');
app.setPath('userData', __dirname + '/browser-profile');
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadURL('about:blank'));`;

async function launchInstalled(): Promise<Browser | null> {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  for (const executablePath of [chromium.executablePath(), ...onPath].filter((file) => existsSync(file))) {
    // Ubuntu's may be a mere pointer to a snap.
    const browser = await chromium.launch({ executablePath }).catch(() => null);
    if (browser) return browser;
  }
  return null;
}

function installAndLaunch(): Promise<Browser | null> {
  return installPackages(['chromium'], 'The tests need a browser').then(launchInstalled, () => null);
}

/** Electron as a plain Chromium: no preload script, and none of Winnow's shell. */
async function openBareWindow(home: TemporaryHome): Promise<OpenBrowser> {
  const executablePath = process.env.WINNOW_TEST_ELECTRON;
  if (!executablePath) throw new Error('No Electron was set up: run the tests with `npm run test:e2e`.');
  const script = path.join(home.folder, 'bare-window.cjs');
  writeFileSync(script, BARE_WINDOW);
  const switches = appArguments(executablePath).filter((argument) => argument.startsWith('--'));
  const env = { ...appEnvironment(), ...home.env };
  const electron = await _electron.launch({ executablePath, args: [...switches, script], env });
  const page = await electron.firstWindow();
  await page.waitForLoadState();
  return { page, close: () => electron.close() };
}

/** An installed Chromium, else Debian's, else Electron's, which WINNOW_TEST_BROWSER=electron asks for outright. */
export async function openBrowser(home: TemporaryHome): Promise<OpenBrowser> {
  if (process.env.WINNOW_TEST_BROWSER === 'electron') return openBareWindow(home);
  const browser = (await launchInstalled()) ?? (await installAndLaunch());
  if (!browser) return openBareWindow(home);
  return { page: await browser.newPage({ viewport: { width: 1280, height: 800 } }), close: () => browser.close() };
}

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { isRootUser } from '../../scripts/lib/commands';
import { TEST_MODELS } from '../../scripts/lib/test-models';
import { appEnvironment } from '../../scripts/runtime/electron';
import { expect, test as base } from '../support/fixtures';

export function inPackage(...segments: string[]): string {
  const folder = process.env.WINNOW_TEST_PACKAGE;
  if (!folder) throw new Error('Nothing was packaged: run the tests with `npm run test:package`.');
  return path.join(folder, ...segments);
}

function debuggingAddress(app: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    app.stderr.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      const address = /(ws:\/\/127\.0\.0\.1:\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    app.once('error', reject);
    app.once('exit', () => reject(new Error(`The packaged app stopped:\n${log}`)));
  });
}

/** Playwright's Electron driver needs the inspect fuse, which is off, so the window is driven as a browser's. */
export const test = base.extend<{ packaged: Page }>({
  packaged: async ({ home, sampleRoot }, use) => {
    const flags = ['--remote-debugging-port=0', '--disable-gpu', ...(isRootUser() ? ['--no-sandbox'] : [])];
    const app = spawn(inPackage('winnow-desktop'), [...flags, sampleRoot], {
      cwd: home.folder,
      env: { ...appEnvironment(), ...home.env, WINNOW_MODELS: TEST_MODELS },
    });
    try {
      const browser = await chromium.connectOverCDP(await debuggingAddress(app));
      const [context] = browser.contexts();
      if (!context) throw new Error('The packaged app has no session.');
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      await use(context.pages()[0] ?? (await context.waitForEvent('page')));
      expect(errors, 'errors in the window').toEqual([]);
    } finally {
      if (app.kill('SIGKILL')) await once(app, 'exit');
    }
  },
});

import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { createTemporaryHome, type TemporaryHome } from '../../scripts/lib/temporary-home';
import { ensureTestDisplay } from '../../scripts/runtime/display';
import { copySample } from './files';
import { WinnowApp } from './winnow-app';

interface Fixtures {
  home: TemporaryHome;
  /** A scratch copy of the tiered sample. */
  sampleRoot: string;
  /** Not started until `launch()`, so that a test can prepare a root first. */
  winnow: WinnowApp;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, { parallelIndex }) => {
      // The first worker has the display of the global set-up.
      const close = parallelIndex > 0 ? await ensureTestDisplay() : undefined;
      await use(undefined);
      close?.();
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  home: async ({}, use) => {
    const home = createTemporaryHome();
    await use(home);
    home.remove();
  },
  sampleRoot: async ({ home }, use) => {
    await use(copySample('tiered', path.join(home.folder, 'agent')));
  },
  winnow: async ({ home }, use, testInfo) => {
    const winnow = new WinnowApp(home);
    await use(winnow);
    if (testInfo.status !== testInfo.expectedStatus) {
      await winnow.saveScreenshot(testInfo.outputPath('failure.png'));
      await winnow.quitWithoutAsking();
    }
    await winnow.close();
    expect(winnow.errors, 'errors in the window').toEqual([]);
  },
});

export { expect };
export { copySample, readTree } from './files';

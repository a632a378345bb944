import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  // Two at once would slow each other.
  workers: 1,
  testMatch: '*.bench.ts',
  globalSetup: '../support/global-setup.ts',
  expect: { timeout: 90_000 },
});

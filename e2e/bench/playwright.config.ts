import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../support/global-setup.ts',
  expect: { timeout: 90_000 },
});

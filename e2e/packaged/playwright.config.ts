import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.packaged.ts',
  globalSetup: '../support/global-setup.ts',
  timeout: 300_000,
  expect: { timeout: 90_000 },
});

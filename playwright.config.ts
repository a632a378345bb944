import { defineConfig } from '@playwright/test';
import { isOnPath } from './scripts/lib/commands';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  // Windows on one display share its keyboard focus and clipboard, so each worker needs a virtual one of its own.
  workers: isOnPath('Xvfb') ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});

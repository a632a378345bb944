import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

/** Retakes the screenshots: `npm run build && npx playwright test -c e2e/screens`. */
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.screens.ts',
  globalSetup: '../support/global-setup.ts',
  outputDir: '../../test-results/screens',
  timeout: 300_000,
});

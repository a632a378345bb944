import path from 'node:path';
import { defineConfig } from 'vitest/config';

const FOLDERS = '{electron,renderer,shared,scripts}';
/** Tests that need the real models. `npm run test:models` installs them and runs these. */
const WITH_MODELS = '**/*.models.test.ts';

export default defineConfig({
  resolve: { alias: { '@shared': path.join(import.meta.dirname, 'shared') } },
  test: {
    setupFiles: ['scripts/vitest-setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // Loading the engine afresh for each file would take a fifth of the time.
      {
        extends: true,
        test: { name: 'unit', include: [`${FOLDERS}/**/*.test.{ts,tsx}`], exclude: [WITH_MODELS], isolate: false },
      },
      {
        extends: true,
        test: { name: 'models', include: [`${FOLDERS}/${WITH_MODELS}`], testTimeout: 300_000 },
      },
    ],
  },
});

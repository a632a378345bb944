import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vitest/config';

const FOLDERS = '{electron,renderer,shared,scripts}';
/** Tests that need the real models. `npm run test:models` installs them and runs these. */
const WITH_MODELS = '**/*.models.test.ts';
/** Tests that replace a module, and so cannot share modules with the others. */
const MOCKING = ['electron', 'renderer'].flatMap((folder) =>
  fs
    .readdirSync(path.join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`)
    .filter(
      (file) =>
        /\.test\.tsx?$/.test(file) &&
        fs.readFileSync(path.join(import.meta.dirname, file), 'utf8').includes('vi.mock('),
    ),
);

export default defineConfig({
  resolve: { alias: { '@shared': path.join(import.meta.dirname, 'shared') } },
  test: {
    setupFiles: ['scripts/vitest-setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Planning makes much short-lived garbage, and more room for it saves a fifth of the time.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      // Loading the engine afresh for each file would take a fifth of the time.
      {
        extends: true,
        test: {
          name: 'unit',
          include: [`${FOLDERS}/**/*.test.{ts,tsx}`],
          exclude: [WITH_MODELS, ...MOCKING],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'unit-isolated', include: MOCKING, exclude: [WITH_MODELS] } },
      {
        extends: true,
        test: { name: 'models', include: [`${FOLDERS}/${WITH_MODELS}`], testTimeout: 300_000 },
      },
    ],
  },
});

// Installs the real models, unless they are there, and runs the tests that need them.
import { run } from './lib/commands';
import { inProject } from './lib/project';
import { runScript } from './lib/script';
import { TEST_MODELS } from './lib/test-models';

await runScript(async (args) => {
  const env = { ...process.env, WINNOW_MODELS: TEST_MODELS };
  const node = (script: string, ...rest: string[]): Promise<number> =>
    run(process.execPath, [inProject(script), ...rest], { env });
  const failure = await node('dist/cli/winnow.cjs', 'models', 'install');
  return failure || node('node_modules/vitest/vitest.mjs', 'run', '--project', 'models', ...args);
});

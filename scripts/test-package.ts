// Packages the Linux app into a folder outside the checkout, and runs the tests that start it from there.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { run } from './lib/commands';
import { inProject } from './lib/project';
import { runScript, SetupError } from './lib/script';
import { TEST_MODELS } from './lib/test-models';
import { ensureElectron } from './runtime/electron';

await runScript(async (args) => {
  if (process.platform !== 'linux') throw new SetupError('This test packages the Linux app, so it needs Linux.');
  const runtime = path.dirname(await ensureElectron());
  const output = mkdtempSync(path.join(tmpdir(), 'winnow-package-'));
  const unpacked = path.join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const env = { ...process.env, WINNOW_MODELS: TEST_MODELS, WINNOW_TEST_PACKAGE: unpacked };
  const node = (script: string, ...rest: string[]): Promise<number> =>
    run(process.execPath, [inProject(script), ...rest], { env });
  const settings = [`--config.electronDist=${runtime}`, `--config.directories.output=${output}`];
  try {
    return (
      (await node('dist/cli/winnow.cjs', 'models', 'install')) ||
      (await node('node_modules/electron-builder/cli.js', '--linux', 'dir', ...settings)) ||
      (await node('node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e/packaged', ...args))
    );
  } finally {
    rmSync(output, { recursive: true, force: true });
  }
});

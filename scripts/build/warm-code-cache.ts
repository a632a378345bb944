import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { errorInfo } from '../../shared/errors';
import { inProject } from '../lib/project';
import { createTemporaryHome } from '../lib/temporary-home';

/** Makes the command line's code cache in a plain Node, since V8 refuses one that was made under other flags. */
export async function writeWarmCodeCache(bundle: string, options: BuildOptions): Promise<void> {
  const home = createTemporaryHome();
  try {
    const [script, samples] = [path.join(home.folder, 'warm-up.cjs'), path.join(home.folder, 'samples')];
    await build({ ...options, entryPoints: ['scripts/build/warm-up.ts'], outfile: script });
    cpSync(inProject('electron/samples'), samples, { recursive: true });
    execFileSync(process.execPath, [script, bundle, samples], {
      env: { ...process.env, ...home.env, NODE_OPTIONS: '' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
  } catch (error) {
    console.warn(`The command line will start more slowly, without a code cache. ${errorInfo(error).message}`);
  } finally {
    home.remove();
  }
}

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { compileBundle, runBundle } from '../../electron/adapters/cache/bundle';

/** Only the kind of Node that made a cache looks for it. */
function cacheOf(bundle: string): string {
  return `${bundle}.${process.version}-${process.platform}-${process.arch}.cache`;
}

function readCache(bundle: string): Buffer | undefined {
  try {
    return readFileSync(cacheOf(bundle));
  } catch {
    return undefined;
  }
}

export function runCached(bundle: string): void {
  runBundle(bundle, compileBundle(bundle, readCache(bundle)));
}

/** Runs these command lines first, so that the cache holds the functions that they call. */
export async function writeCodeCache(bundle: string, commands: string[][]): Promise<void> {
  const script = compileBundle(bundle);
  for (const args of commands) {
    process.argv.splice(2, Infinity, ...args);
    runBundle(bundle, script);
    await once(process, 'beforeExit');
    if (process.exitCode) throw new Error(`"winnow ${args.join(' ')}" failed.`);
  }
  writeFileSync(cacheOf(bundle), script.createCachedData());
}

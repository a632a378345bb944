import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

// Compiling is a third of a small root's plan, and Node 20 has no compile cache of its own.

/** Only the kind of Node that made a cache looks for it. */
function cacheOf(bundle: string): string {
  return `${bundle}.${process.version}-${process.platform}-${process.arch}.cache`;
}

function compile(bundle: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(bundle, 'utf8')}\n})`;
  return new Script(source, { filename: bundle, cachedData });
}

function readCache(bundle: string): Buffer | undefined {
  try {
    return readFileSync(cacheOf(bundle));
  } catch {
    return undefined;
  }
}

function run(script: Script, bundle: string): void {
  const evaluate = script.runInThisContext() as (...scope: unknown[]) => void;
  const loaded = { exports: {} };
  evaluate(loaded.exports, createRequire(bundle), loaded, bundle, path.dirname(bundle));
}

/** Runs a CommonJS bundle. Without a cache that V8 accepts, it is parsed as usual. */
export function runCached(bundle: string): void {
  run(compile(bundle, readCache(bundle)), bundle);
}

/** V8 compiles a function at its first call, so the cache is made after the bundle has run these command lines. */
export async function writeCodeCache(bundle: string, commands: string[][]): Promise<void> {
  const script = compile(bundle);
  for (const args of commands) {
    process.argv.splice(2, Infinity, ...args);
    run(script, bundle);
    await once(process, 'beforeExit');
    if (process.exitCode) throw new Error(`"winnow ${args.join(' ')}" failed, so no code cache was made.`);
  }
  writeFileSync(cacheOf(bundle), script.createCachedData());
}

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

// Parsing is a third of a bundle's start, and Node 20 has no compile cache of its own.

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

export function writeCodeCache(bundle: string): void {
  writeFileSync(cacheOf(bundle), compile(bundle).createCachedData());
}

/** Runs a CommonJS bundle. Without a cache that V8 accepts, it is parsed as usual. */
export function runCached(bundle: string): void {
  const run = compile(bundle, readCache(bundle)).runInThisContext() as (...scope: unknown[]) => void;
  const loaded = { exports: {} };
  run(loaded.exports, createRequire(bundle), loaded, bundle, path.dirname(bundle));
}

import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

// Compiling is a third of a small root's plan. V8 compiles a function at its first call, so a code cache is worth most
// when it is made after some work, which Node's own compile cache cannot be.

/** Without a code cache that V8 accepts, it is parsed as usual. */
export function compileBundle(bundle: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(bundle, 'utf8')}\n})`;
  return new Script(source, { filename: bundle, cachedData });
}

/** Runs it as the CommonJS module that it is. */
export function runBundle(bundle: string, script: Script): void {
  const evaluate = script.runInThisContext() as (...scope: unknown[]) => void;
  const loaded = { exports: {} };
  evaluate(loaded.exports, createRequire(bundle), loaded, bundle, path.dirname(bundle));
}

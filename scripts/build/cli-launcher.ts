// Becomes dist/cli/winnow.cjs.
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runCached } from './code-cache';

runCached(path.join(import.meta.dirname, 'commands.cjs'));

// A command ends before V8's costliest optimisation pays off. Set only now, since other flags void the code cache.
setFlagsFromString('--no-turbo-inlining');

// Becomes dist/cli/winnow.cjs.
import path from 'node:path';
import { runCached } from './code-cache';

runCached(path.join(import.meta.dirname, 'commands.cjs'));

// Run by warm-code-cache.ts in a process of its own, with the bundle and a scratch copy of the samples.
import path from 'node:path';
import { writeCodeCache } from './code-cache';

const [bundle = '', samples = ''] = process.argv.slice(2);
const plan = path.join(samples, 'plan.json');

void writeCodeCache(
  bundle,
  ['index', 'journal'].flatMap((layout) => [
    ['plan', path.join(samples, layout), '--analysis', 'builtin', '--out', plan],
    ['apply', plan, '--approve', 'all'],
  ]),
);

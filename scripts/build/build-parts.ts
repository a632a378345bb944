import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder } from '../lib/files';
import { inProject } from '../lib/project';
import { SetupError } from '../lib/script';
import { PARTS, type Part, type PartName } from './parts';

const COMMON_INPUTS = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts/build'];

/** Builds the named parts of dist/ (all when none is named), skipping those whose inputs have not changed. */
export async function buildParts(names: string[] = []): Promise<void> {
  // Both hosts hand out the samples, and copying them costs next to nothing.
  const wanted = names.length > 0 ? new Set(['samples', ...names]) : Object.keys(PARTS);
  for (const name of [...wanted].map(toPartName)) await buildIfChanged(name, PARTS[name]);
}

function toPartName(name: string): PartName {
  if (Object.hasOwn(PARTS, name)) return name as PartName;
  throw new SetupError(`There is no part called "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
}

async function buildIfChanged(name: PartName, part: Part): Promise<void> {
  const outdir = inProject('dist', name);
  const stamp = inProject('.cache/build', name);
  const fingerprint = fingerprintOf([...COMMON_INPUTS, ...part.inputs]);
  if (existsSync(outdir) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  console.log(`Building dist/${name}`);
  rmSync(stamp, { force: true });
  rmSync(outdir, { recursive: true, force: true });
  await part.build(outdir, fingerprint);
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

function fingerprintOf(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(inProject(input)))) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(`${file}\0`).update(readFileSync(file)).update('\0');
  }
  return hash.digest('hex');
}

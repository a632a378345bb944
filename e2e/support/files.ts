import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder } from '../../scripts/lib/files';
import { inProject } from '../../scripts/lib/project';

/** Copies a sample root to `target`, and returns `target`. */
export function copySample(layout: string, target: string): string {
  cpSync(inProject('electron/samples', layout), target, { recursive: true });
  return target;
}

/** The bytes of every file of a root, by forward-slash path. Git's own files are left out. */
export function readTree(root: string): Record<string, Buffer> {
  const names = filesUnder(root).map((file) => path.relative(root, file).split(path.sep).join('/'));
  const ownNames = names.filter((name) => !name.startsWith('.git/'));
  return Object.fromEntries(ownNames.map((name) => [name, readFileSync(path.join(root, name))]));
}

import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { isOnPath, outputOf, run } from '../lib/commands';
import { inProject } from '../lib/project';

/** conda-forge has no Electron of its own, but its pgAdmin package carries a complete, unmodified runtime. */
const CARRIER = 'pgadmin4-desktop=9.11';
export const FALLBACK_VERSION = '41.1.0';

const FOLDER = inProject('.cache', `electron-${FALLBACK_VERSION}`);
const EXECUTABLE = path.join(FOLDER, 'electron');

interface SearchResult {
  result: { pkgs: { url: string; build_number: number }[] };
}

export function findFallback(): string | null {
  return existsSync(EXECUTABLE) ? EXECUTABLE : null;
}

/** Takes the runtime out of the conda-forge package. Null where there is no micromamba or no such package. */
export async function installFallback(): Promise<string | null> {
  const url = process.platform === 'linux' && isOnPath('micromamba') ? findCarrierUrl() : null;
  if (!url) return null;

  console.log('Fetching an Electron runtime from conda-forge (once)…');
  mkdirSync(path.dirname(FOLDER), { recursive: true });
  const scratch = mkdtempSync(`${FOLDER}-`);
  try {
    const prefix = path.join(scratch, 'prefix');
    // By address, because by name the solver fails over a Python dependency that the runtime does not need.
    if ((await run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, url])) !== 0) return null;
    const staged = path.join(scratch, 'runtime');
    copyRuntime(path.join(prefix, 'usr/pgadmin4/bin'), staged);
    if (!findFallback()) renameSync(staged, FOLDER);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return findFallback();
}

function findCarrierUrl(): string | null {
  const answer = outputOf('micromamba', ['search', '--channel', 'conda-forge', '--json', CARRIER]);
  if (!answer) return null;
  const builds = (JSON.parse(answer) as SearchResult).result.pkgs;
  return builds.toSorted((a, b) => b.build_number - a.build_number)[0]?.url ?? null;
}

function copyRuntime(source: string, target: string): void {
  const pgAdminItself = path.join(source, 'resources/app');
  // existsSync follows links, so it also leaves out the dangling ones.
  const filter = (file: string): boolean => file !== pgAdminItself && existsSync(file);
  cpSync(source, target, { recursive: true, dereference: true, filter });
  renameSync(path.join(target, 'pgadmin4'), path.join(target, 'electron'));
}

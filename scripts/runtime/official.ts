import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { filesUnder } from '../lib/files';
import { inProject } from '../lib/project';

const PACKAGE = inProject('node_modules/electron');
const FIRST_BYTE_MS = 10_000;
const WHOLE_DOWNLOAD_MS = 10 * 60_000;

export function officialVersion(): string {
  return (JSON.parse(readFileSync(path.join(PACKAGE, 'package.json'), 'utf8')) as { version: string }).version;
}

/** The official binary, if it has been downloaded. Importing `electron` would start a download with no time limit. */
export function findOfficial(): string | null {
  const pointer = path.join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return null;
  const executable = path.join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? executable : null;
}

/** Runs Electron's own installer, which knows about mirrors and proxies, and gives up when nothing arrives. */
export async function downloadOfficial(): Promise<string | null> {
  const downloads = mkdtempSync(path.join(tmpdir(), 'winnow-electron-'));
  const installer = spawn(process.execPath, [path.join(PACKAGE, 'install.js')], {
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads, TMP: downloads },
    stdio: 'ignore',
    timeout: WHOLE_DOWNLOAD_MS,
  });
  const watchdog = setTimeout(() => {
    if (hasStarted(downloads)) console.log(`Downloading Electron ${officialVersion()}…`);
    else installer.kill();
  }, FIRST_BYTE_MS);
  try {
    await once(installer, 'close');
  } finally {
    clearTimeout(watchdog);
    rmSync(downloads, { recursive: true, force: true });
  }
  return findOfficial();
}

function hasStarted(downloads: string): boolean {
  const isUnpacking = existsSync(path.join(PACKAGE, 'dist'));
  return isUnpacking || filesUnder(downloads).some((file) => statSync(file, { throwIfNoEntry: false })?.size !== 0);
}

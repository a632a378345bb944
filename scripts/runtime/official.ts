import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { exemptHosts, hasProxy, proxyIn } from '../../electron/adapters/proxy/variables';
import { filesUnder } from '../lib/files';
import { inProject } from '../lib/project';
import { SetupError } from '../lib/script';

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

/** Runs Electron's own installer, which knows about mirrors, and gives up when nothing arrives. */
export async function downloadOfficial(): Promise<string | null> {
  const proxy = proxyVariables();
  const downloads = mkdtempSync(path.join(tmpdir(), 'winnow-electron-'));
  const installer = spawn(process.execPath, [path.join(PACKAGE, 'install.js')], {
    env: { ...process.env, ...proxy, TMPDIR: downloads, TEMP: downloads, TMP: downloads },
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

/** The installer uses a proxy only when it is told to, and would then use it for a mirror on this machine too. */
function proxyVariables(): Record<string, string> {
  if (!hasProxy()) return {};
  const exempt = exemptHosts();
  try {
    return {
      ELECTRON_GET_USE_PROXY: '1',
      http_proxy: proxyIn('HTTP_PROXY'),
      https_proxy: proxyIn('HTTPS_PROXY'),
      no_proxy: exempt === '*' ? exempt : `${exempt},localhost,127.0.0.1,[::1]`,
    };
  } catch (error) {
    throw new SetupError(`Electron cannot be downloaded: ${(error as Error).message}.`);
  }
}

function hasStarted(downloads: string): boolean {
  const isUnpacking = existsSync(path.join(PACKAGE, 'dist'));
  return isUnpacking || filesUnder(downloads).some((file) => statSync(file, { throwIfNoEntry: false })?.size !== 0);
}

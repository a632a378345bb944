import { existsSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { isRootUser } from '../lib/commands';
import { inProject } from '../lib/project';
import { SetupError } from '../lib/script';
import { FALLBACK_VERSION, findFallback, installFallback } from './fallback';
import { downloadOfficial, findOfficial, officialVersion } from './official';
import { ensureLibraries } from './system-packages';

const RETRY_OFFICIAL_AFTER_MS = 24 * 60 * 60_000;

interface Runtime {
  executable: string;
  description: string;
}

/** Finds or fetches an Electron that can start here, says which one it is, and returns its executable. */
export async function ensureElectron(): Promise<string> {
  const { executable, description } = overriddenRuntime() ?? (await bestRuntime());
  console.log(`Using ${description}.`);
  await ensureLibraries(executable);
  return executable;
}

/** The arguments that make a bare Electron run Winnow. */
export function appArguments(executable: string): string[] {
  return [
    // Chromium refuses to sandbox itself as root.
    ...(isRootUser() ? ['--no-sandbox'] : []),
    // The fallback has no working GL library, and would say so several times at every start.
    ...(executable === findFallback() ? ['--disable-gpu', '--disable-software-rasterizer'] : []),
    inProject(),
  ];
}

/** Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, which would leave Winnow without a window. */
export function appEnvironment(): Record<string, string> {
  const isPassedOn = (entry: [string, string | undefined]): entry is [string, string] =>
    entry[0] !== 'ELECTRON_RUN_AS_NODE' && entry[1] !== undefined;
  return Object.fromEntries(Object.entries(process.env).filter(isPassedOn));
}

function overriddenRuntime(): Runtime | null {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return null;
  const executable = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']
    .map((name) => path.resolve(folder, name))
    .find((candidate) => existsSync(candidate));
  if (!executable)
    throw new SetupError(`${folder} holds no Electron. Correct ELECTRON_OVERRIDE_DIST_PATH or unset it.`);
  return { executable, description: `the Electron in ${folder} (ELECTRON_OVERRIDE_DIST_PATH)` };
}

async function bestRuntime(): Promise<Runtime> {
  const official = findOfficial() ?? (fellBackRecently() ? null : await downloadOfficial());
  if (official) return { executable: official, description: `the official Electron ${officialVersion()}` };

  const fallback = findFallback() ?? (await installFallback());
  if (!fallback) {
    throw new SetupError(
      'Electron could not be downloaded, and no fallback runtime is available.\n' +
        'Connect to the internet, set ELECTRON_MIRROR, point ELECTRON_OVERRIDE_DIST_PATH at an unpacked Electron,\n' +
        'or (on Linux) install micromamba so that a runtime can come from conda-forge.',
    );
  }
  if (!fellBackRecently()) utimesSync(fallback, new Date(), new Date());
  const description = `Electron ${FALLBACK_VERSION} from conda-forge, because the official one could not be downloaded`;
  return { executable: fallback, description };
}

/** The fallback's modification time records the last failed download, so an offline start does not wait each time. */
function fellBackRecently(): boolean {
  const fallback = findFallback();
  return fallback !== null && Date.now() - statSync(fallback).mtimeMs < RETRY_OFFICIAL_AFTER_MS;
}

import { isOnPath, isRootUser, outputOf, run } from '../lib/commands';
import { SetupError } from '../lib/script';

export const DISPLAY_PACKAGES = ['xvfb', 'xauth'];
export const ELECTRON_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'fonts-noto-cjk',
  'fonts-noto-color-emoji',
];

/** Makes sure that the shared libraries an Electron executable links to are present. */
export async function ensureLibraries(executable: string): Promise<void> {
  if (process.platform !== 'linux') return;
  const missing = outputOf('ldd', [executable])?.match(/\S+(?= => not found)/g);
  if (missing) await installPackages(ELECTRON_PACKAGES, `Electron needs ${missing.join(', ')}`);
}

/** Installs Debian packages when this is root on Debian or Ubuntu; elsewhere, says what to install. */
export async function installPackages(packages: string[], reason: string): Promise<void> {
  if (!isRootUser() || !isOnPath('apt-get')) {
    const command = `sudo apt-get install ${packages.map(currentName).join(' ')}`;
    throw new SetupError(`${reason}. On Debian or Ubuntu, run:\n  ${command}`);
  }
  console.log(`${reason}: installing ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  const install = ['install', '-qq', '--yes', '--no-install-recommends', ...packages.map(currentName)];
  if ((await run('apt-get', install, { env })) !== 0) {
    throw new SetupError(`${reason}, and apt-get failed. Install these packages by hand: ${packages.join(' ')}`);
  }
}

export function isInstalled(name: string): boolean {
  const status = (candidate: string): string | null =>
    outputOf('dpkg-query', ['--show', '--showformat=${db:Status-Status}', candidate]);
  return [name, `${name}t64`].some((candidate) => status(candidate) === 'installed');
}

/** Debian 13 and Ubuntu 24.04 renamed some libraries when they moved to 64-bit time. */
function currentName(name: string): string {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}

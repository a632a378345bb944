import { spawn } from 'node:child_process';
import { isOnPath } from '../lib/commands';
import { SetupError } from '../lib/script';
import { DISPLAY_PACKAGES, installPackages } from './system-packages';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

/**
 * Gives this process and its children somewhere to open windows, and returns the function that takes it down.
 * A virtual display comes first, so that tests neither steal the focus nor depend on the size of a screen.
 */
export async function ensureTestDisplay(): Promise<() => void> {
  if (process.platform !== 'linux') return () => undefined;
  if (!isOnPath('Xvfb')) {
    if (hasDisplay()) return () => undefined;
    await installPackages(DISPLAY_PACKAGES, 'The tests need a virtual display');
  }
  // With -displayfd, Xvfb picks a free display and prints its number once it is ready.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.env.DISPLAY = await new Promise<string>((resolve, reject) => {
    server.stdout.once('data', (number: Buffer) => resolve(`:${number.toString().trim()}`));
    server.once('error', reject);
    server.once('exit', () => reject(new SetupError('Xvfb did not start. Run `Xvfb :99` to see why.')));
  });
  delete process.env.WAYLAND_DISPLAY;
  process.env.XDG_SESSION_TYPE = 'x11';
  return () => void server.kill();
}

import { buildParts } from './build/build-parts';
import { run } from './lib/commands';
import { inProject } from './lib/project';
import { runScript, SetupError } from './lib/script';
import { hasDisplay } from './runtime/display';
import { appArguments, appEnvironment, ensureElectron } from './runtime/electron';

/** An Electron that fails sooner than this never showed a window, as when DISPLAY names a session that has ended. */
const FAILED_START_MS = 5000;

// npm moves to the project's folder, but a relative root means the folder that the person was in.
const cwd = process.env.INIT_CWD;

async function openWindow(args: string[]): Promise<number> {
  if (!hasDisplay()) throw new SetupError('There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set).');
  const electron = await ensureElectron();
  await buildParts();
  const started = Date.now();
  const code = await run(electron, [...appArguments(electron), ...args], { cwd, env: appEnvironment() });
  if (code !== 0 && Date.now() - started < FAILED_START_MS) throw new SetupError('Electron could not open a window.');
  return code;
}

async function serve(args: string[], reason: string): Promise<number> {
  await buildParts(['cli', 'renderer']);
  console.log(
    `${reason}\n\nWinnow runs in your browser instead; unless you named a root, on a scratch copy of a sample.\n` +
      'Open the review address below. From another computer, first forward its port:\n' +
      '  ssh -N -L PORT:127.0.0.1:PORT THIS-MACHINE\nCtrl+C stops it.\n',
  );
  return run(process.execPath, [inProject('dist/cli/winnow.cjs'), 'serve', '--sample', ...args], { cwd });
}

await runScript((args) =>
  openWindow(args).catch((error: unknown) => {
    if (error instanceof SetupError) return serve(args, error.message);
    throw error;
  }),
);

import { buildParts } from './build/build-parts';
import { run } from './lib/commands';
import { runScript, SetupError } from './lib/script';
import { hasDisplay } from './runtime/display';
import { appArguments, appEnvironment, ensureElectron } from './runtime/electron';

const WITHOUT_A_WINDOW = 'The command line needs no window, and is built and ready:\n  node dist/cli/winnow.cjs --help';

async function prepareWindow(): Promise<string> {
  if (hasDisplay()) return ensureElectron();
  throw new SetupError(
    'There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the window cannot open.\n' +
      'Run `npm start` in a desktop session, or connect with `ssh -X`.',
  );
}

await runScript(async (args) => {
  await buildParts(['cli']);
  const electron = await prepareWindow().catch((error: unknown) => {
    throw error instanceof SetupError ? new SetupError(`${error.message}\n\n${WITHOUT_A_WINDOW}`) : error;
  });
  await buildParts();
  // npm moves to the project's folder, but a relative root means the folder that the person was in.
  return run(electron, [...appArguments(electron), ...args], { cwd: process.env.INIT_CWD, env: appEnvironment() });
});

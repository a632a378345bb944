import os from 'node:os';
import path from 'node:path';

/** Where Winnow keeps its own state: `WINNOW_HOME`, else the platform's usual place. */
export function defaultHome(env: NodeJS.ProcessEnv = process.env): string {
  if (env.WINNOW_HOME) return path.resolve(env.WINNOW_HOME);
  if (process.platform === 'darwin')
    return path.join(os.homedir(), 'Library', 'Application Support', 'Winnow', 'state');
  if (process.platform === 'win32')
    return path.join(env.APPDATA ?? path.join(os.homedir(), 'AppData', 'Roaming'), 'Winnow', 'state');
  return path.join(env.XDG_STATE_HOME ?? path.join(os.homedir(), '.local', 'state'), 'winnow');
}

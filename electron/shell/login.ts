import fs from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { autostartEntry, withVariables } from '../adapters/schedule/job-files';
import { configFolder } from '../adapters/schedule/timers';

const BACKGROUND = '--background';

function autostartFile(): string {
  return path.join(configFolder(), 'autostart', 'winnow.desktop');
}

function loginArguments(): string[] {
  return process.defaultApp
    ? [path.resolve(process.argv.slice(1).find((each) => !each.startsWith('-')) ?? '.'), BACKGROUND]
    : [BACKGROUND];
}

export function wasStartedAtLogin(): boolean {
  return process.platform === 'darwin'
    ? app.getLoginItemSettings().wasOpenedAtLogin
    : process.argv.includes(BACKGROUND);
}

export function startsAtLogin(): boolean {
  if (process.platform === 'linux') return fs.existsSync(autostartFile());
  return app.getLoginItemSettings({ args: loginArguments() }).openAtLogin;
}

export function setStartsAtLogin(wanted: boolean): boolean {
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin: wanted, args: loginArguments() });
  } else if (wanted) {
    // An AppImage runs from a mount that is gone by the next login.
    const { APPIMAGE: program = process.execPath, WINNOW_HOME, WINNOW_MODELS } = process.env;
    const command = withVariables([program, ...loginArguments()], {
      WINNOW_HOME: WINNOW_HOME && path.resolve(WINNOW_HOME),
      WINNOW_MODELS: WINNOW_MODELS && path.resolve(WINNOW_MODELS),
    });
    fs.mkdirSync(path.dirname(autostartFile()), { recursive: true });
    fs.writeFileSync(autostartFile(), autostartEntry(command));
  } else {
    fs.rmSync(autostartFile(), { force: true });
  }
  return startsAtLogin();
}

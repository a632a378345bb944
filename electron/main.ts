import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import { errorInfo } from '@shared/errors';
import { handleDesktopCalls } from './shell/desktop';
import { Engine } from './shell/engine';
import { broadcast, handleApiCalls } from './shell/ipc';
import { installMenu } from './shell/menu';
import { registerAppScheme, serveRenderer } from './shell/protocol';
import { lockDownSession, lockDownWebContents } from './shell/security';
import { openWindow } from './shell/window';

/** With WINNOW_HOME set, everything that Winnow stores goes there, Chromium's profile included. */
function placeProfile(): void {
  if (!process.env.WINNOW_HOME) return;
  const profile = path.resolve(process.env.WINNOW_HOME, 'electron');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
}

function stopWithApp(engine: Engine): void {
  app.on('will-quit', (event) => {
    if (engine.isWriting) {
      event.preventDefault();
      void engine.writesFinished().then(() => setImmediate(() => app.quit()));
    } else {
      engine.stop();
    }
  });
}

async function start(): Promise<void> {
  placeProfile();
  registerAppScheme();
  app.on('web-contents-created', (_event, contents) => lockDownWebContents(contents));
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  await app.whenReady();

  const engine = new Engine(broadcast);
  stopWithApp(engine);
  lockDownSession();
  serveRenderer();
  handleApiCalls(engine);
  handleDesktopCalls();
  installMenu();
  openWindow();
  app.on('activate', () => {
    if (BrowserWindow.getAllWindows().length === 0) openWindow();
  });
}

start().catch((error: unknown) => {
  dialog.showErrorBox('Winnow could not start', errorInfo(error).message);
  app.exit(1);
});

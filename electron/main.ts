import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import { z } from 'zod';
import type { WinnowEvent } from '@shared/api';
import { errorInfo } from '@shared/errors';
import { handleDesktopCalls, rootArgument } from './shell/desktop';
import { Engine } from './shell/engine';
import { HeadStart } from './shell/head-start';
import { broadcast, handleApiCalls } from './shell/ipc';
import { wasStartedAtLogin } from './shell/login';
import { installMenu } from './shell/menu';
import { registerAppScheme, serveRenderer } from './shell/protocol';
import { Scheduler } from './shell/scheduler';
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

/** The root that the next window opens at. */
let initialRoot = rootArgument();

let headStart: HeadStart | undefined;
/** The events of a head start, until its page listens. */
let unheard: WinnowEvent[] | undefined;

function openAtInitialRoot(): void {
  if (initialRoot) {
    unheard = [];
    void headStart?.open(initialRoot);
  }
  openWindow();
}

function tellUnheard(): void {
  const events = unheard ?? [];
  unheard = undefined;
  for (const event of events) broadcast(event);
}

function show(root?: string): void {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) {
    initialRoot = root ?? null;
    openAtInitialRoot();
    return;
  }
  if (window.isMinimized()) window.restore();
  window.show();
  if (root) broadcast({ type: 'open-root', root });
}

async function start(): Promise<void> {
  placeProfile();
  // Starting Winnow while it waits in the tray brings that one forward.
  if (!app.requestSingleInstanceLock({ root: initialRoot })) {
    app.quit();
    return;
  }
  registerAppScheme();
  app.on('web-contents-created', (_event, contents) => lockDownWebContents(contents));
  await app.whenReady();

  const engine = new Engine((event) => {
    if (event.type === 'engine-restarted') headStart?.drop();
    if (unheard) unheard.push(event);
    else broadcast(event);
    if (event.type === 'schedules-changed') scheduler.updateTray().catch(console.error);
    if (event.type === 'findings-submitted') scheduler.announceFindings(event).catch(console.error);
  });
  const scheduler: Scheduler = new Scheduler(engine, show);
  app.on('window-all-closed', () => {
    headStart?.drop();
    unheard = undefined;
    if (process.platform !== 'darwin' && !scheduler.hasSchedules) app.quit();
  });
  stopWithApp(engine);
  lockDownSession();
  serveRenderer();
  headStart = new HeadStart((method, params) => engine.call(method, params));
  handleApiCalls(headStart, tellUnheard);
  handleDesktopCalls(() => initialRoot);
  installMenu();
  if (!wasStartedAtLogin() || !scheduler.hasSchedules) openAtInitialRoot();
  scheduler.start();
  app.on('activate', () => show());
  app.on('second-instance', (_event, _argv, _folder, data) => {
    show(z.object({ root: z.string() }).safeParse(data).data?.root);
  });
}

start().catch((error: unknown) => {
  dialog.showErrorBox('Winnow could not start', errorInfo(error).message);
  app.exit(1);
});

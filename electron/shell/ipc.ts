import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { CALLS, isMethod, type Reply, type WinnowEvent } from '@shared/api';
import { isAppUrl } from './app-url';
import { CHANNELS } from './channels';
import type { Engine } from './engine';

/** Answers a channel, but only for the top frame of one of the app's own windows. */
export function handle(channel: string, respond: (args: unknown[], window: Electron.BrowserWindow) => unknown): void {
  ipcMain.handle(channel, (event, ...args: unknown[]) => respond(args, trustedWindow(event)));
}

function trustedWindow({ sender, senderFrame }: IpcMainInvokeEvent): Electron.BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender);
  if (window && senderFrame?.parent === null && isAppUrl(senderFrame.url)) return window;
  throw new Error("Only Winnow's own page may make this call.");
}

/** `onCall` hears that a page is there, and so listens for events. */
export function handleApiCalls(engine: Pick<Engine, 'call'>, onCall: () => void): void {
  handle(CHANNELS.call, ([method, params]) => {
    onCall();
    if (!isMethod(method)) return refusal(`There is no method called ${String(method)}.`);
    const parsed = CALLS[method].params.safeParse(params);
    if (!parsed.success) return refusal(`The parameters of ${method} are wrong.\n${z.prettifyError(parsed.error)}`);
    return engine.call(method, parsed.data);
  });
}

function refusal(message: string): Reply<never> {
  return { ok: false, error: { code: 'usage', message } };
}

export function broadcast(event: WinnowEvent): void {
  for (const window of BrowserWindow.getAllWindows()) window.webContents.send(CHANNELS.event, event);
}

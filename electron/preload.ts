import { contextBridge, ipcRenderer, type IpcRendererEvent, webUtils } from 'electron';
import type { Bridge } from '@shared/api';
import { CHANNELS, type DesktopCall } from './shell/channels';

function desktopCall<T>(name: DesktopCall, ...args: unknown[]): Promise<T> {
  return ipcRenderer.invoke(CHANNELS[name], ...args) as Promise<T>;
}

function listen(channel: string, listener: (message: never) => void): () => void {
  // The IPC event stays on this side: through it the page could reach ipcRenderer.
  const forward = (_: IpcRendererEvent, message: unknown): void => listener(message as never);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
}

const bridge: Bridge = {
  call: (method, params) => ipcRenderer.invoke(CHANNELS.call, method, params),
  onEvent: (listener) => listen(CHANNELS.event, listener),
  desktop: {
    initialRoot: () => desktopCall('initialRoot'),
    chooseFolder: (title) => desktopCall('chooseFolder', title),
    pathOfDropped: (file) => webUtils.getPathForFile(file as File),
    saveText: (suggestedName, text) => desktopCall('saveText', suggestedName, text),
    copyText: (text) => desktopCall('copyText', text),
    reveal: (path) => desktopCall('reveal', path),
    theme: () => desktopCall('theme'),
    setTheme: (theme) => desktopCall('setTheme', theme),
    enableCommands: (ids) => desktopCall('enableCommands', ids),
    onCommand: (listener) => listen(CHANNELS.command, listener),
    keychain: () => desktopCall('keychain'),
    keepLlmKey: (key, url) => desktopCall('keepLlmKey', key, url),
    forgetLlmKey: () => desktopCall('forgetLlmKey'),
    startsAtLogin: () => desktopCall('startsAtLogin'),
    setStartsAtLogin: (wanted) => desktopCall('setStartsAtLogin', wanted),
  },
};

contextBridge.exposeInMainWorld('winnow', bridge);

import { contextBridge, ipcRenderer, type IpcRendererEvent, webUtils } from 'electron';
import type { Bridge, WinnowEvent } from '@shared/api';
import { CHANNELS, type DesktopCall } from './shell/channels';

function desktopCall<T>(name: DesktopCall, ...args: string[]): Promise<T> {
  return ipcRenderer.invoke(CHANNELS[name], ...args) as Promise<T>;
}

const bridge: Bridge = {
  call: (method, params) => ipcRenderer.invoke(CHANNELS.call, method, params),
  onEvent(listener) {
    // The IPC event stays on this side: through it the page could reach ipcRenderer.
    const forward = (_: IpcRendererEvent, event: WinnowEvent): void => listener(event);
    ipcRenderer.on(CHANNELS.event, forward);
    return () => void ipcRenderer.off(CHANNELS.event, forward);
  },
  desktop: {
    initialRoot: () => desktopCall('initialRoot'),
    chooseFolder: () => desktopCall('chooseFolder'),
    pathOfDropped: (file) => webUtils.getPathForFile(file as File),
    saveText: (suggestedName, text) => desktopCall('saveText', suggestedName, text),
    copyText: (text) => desktopCall('copyText', text),
    reveal: (path) => desktopCall('reveal', path),
  },
};

contextBridge.exposeInMainWorld('winnow', bridge);

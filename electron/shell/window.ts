import { BrowserWindow, nativeTheme, screen } from 'electron';
import { APP_URL } from './app-url';
import { PRELOAD_SCRIPT } from './paths';

export function openWindow(): void {
  const available = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Winnow',
    width: Math.min(1440, available.width),
    height: Math.min(900, available.height),
    minWidth: 1024,
    minHeight: 680,
    autoHideMenuBar: true,
    // Shown until the first paint, so that a dark desktop sees no white flash.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161616' : '#ffffff',
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  });
  window.loadURL(APP_URL).catch((error: unknown) => {
    if (!window.isDestroyed()) console.error('The window did not load.', error);
  });
}

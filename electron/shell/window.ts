import { BrowserWindow, nativeTheme, screen } from 'electron';
import { APP_URL } from './app-url';
import { ICON, PRELOAD_SCRIPT } from './paths';
import { MINIMUM_SIZE, placeWindow } from './placement';
import { preferences, savePreferences } from './preferences';

function remember(window: BrowserWindow): void {
  try {
    savePreferences({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  } catch (error) {
    console.error("The window's place was not saved.", error);
  }
}

export function openWindow(): void {
  const { theme = 'system', bounds, maximized } = preferences();
  nativeTheme.themeSource = theme;
  const displays = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: 'Winnow',
    icon: ICON,
    ...placeWindow(bounds, screen.getPrimaryDisplay().workArea, displays),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    autoHideMenuBar: true,
    // Shown until the first paint, so that a dark desktop sees no white flash.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#111113' : '#f5f5f4',
    webPreferences: {
      preload: PRELOAD_SCRIPT,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();
  window.on('close', () => remember(window));
  window.loadURL(APP_URL).catch((error: unknown) => {
    if (!window.isDestroyed()) console.error('The window did not load.', error);
  });
}

import type { Desktop } from '@shared/api';
import { type KeychainStatus, type Theme, THEMES } from '@shared/desktop';
import type { BrowserSession } from '@shared/http';
import { notify } from '../state/notices';
import { darkScheme } from '../ui/scheme';
import { sendTheme } from './connection';
import { askForFolder } from './FolderSheet';

const THEME_KEY = 'winnow-theme';
const NO_KEYCHAIN: KeychainStatus = { available: false, origin: null };

/** This browser's copy, which spares the page a flash until the server has answered. */
export function savedTheme(): Theme {
  return THEMES.find((theme) => theme === localStorage.getItem(THEME_KEY)) ?? 'system';
}

export function showTheme(theme: Theme): void {
  localStorage.setItem(THEME_KEY, theme);
  darkScheme.force(theme);
}

function download(name: string, text: string): string {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
  return name;
}

/** What a browser can do in the desktop's place. The files may be on another machine. */
export function browserDesktop({ initialRoot, userFolder }: BrowserSession): Desktop {
  return {
    initialRoot: () => Promise.resolve(initialRoot),
    chooseFolder: async (title) => (await askForFolder(title))?.replace(/^~(?=$|[\\/])/, () => userFolder) ?? null,
    pathOfDropped: () => '',
    saveText: (name, text) => Promise.resolve(download(name, text)),
    copyText: (text) => navigator.clipboard.writeText(text),
    reveal: async (path) => {
      await navigator.clipboard.writeText(path);
      notify(`A browser cannot show folders, so the path was copied: ${path}`);
    },
    theme: () => Promise.resolve(savedTheme()),
    setTheme: (theme) => {
      showTheme(theme);
      return sendTheme(theme);
    },
    // There is no native menu; the keys and the palette offer every command.
    enableCommands: () => Promise.resolve(),
    onCommand: () => () => undefined,
    keychain: () => Promise.resolve(NO_KEYCHAIN),
    keepLlmKey: () => Promise.reject(new Error('A browser has no keychain. Set WINNOW_LLM_KEY for "winnow serve".')),
    forgetLlmKey: () => Promise.resolve(NO_KEYCHAIN),
  };
}

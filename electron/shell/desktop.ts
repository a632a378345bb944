import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, clipboard, dialog, nativeTheme, shell } from 'electron';
import { z } from 'zod';
import { THEMES } from '@shared/desktop';
import { CHANNELS } from './channels';
import { handle } from './ipc';
import { forgetLlmKey, keepLlmKey, keychainStatus } from './keychain';
import { setStartsAtLogin, startsAtLogin } from './login';
import { enableCommands } from './menu';
import { savePreferences } from './preferences';

const text = z.string();
const absolutePath = z.string().refine((value) => path.isAbsolute(value), 'Expected an absolute path');

/** The main process's half of the bridge's `desktop`. */
export function handleDesktopCalls(initialRoot: () => string | null): void {
  handle(CHANNELS.initialRoot, initialRoot);
  handle(CHANNELS.chooseFolder, ([title], window) => chooseFolder(window, text.optional().parse(title)));
  handle(CHANNELS.saveText, ([name, content], window) => saveText(window, text.parse(name), text.parse(content)));
  handle(CHANNELS.copyText, ([content]) => clipboard.writeText(text.parse(content)));
  handle(CHANNELS.reveal, ([file]) => shell.showItemInFolder(path.normalize(absolutePath.parse(file))));
  handle(CHANNELS.theme, () => nativeTheme.themeSource);
  handle(CHANNELS.setTheme, ([theme]) => {
    nativeTheme.themeSource = z.enum(THEMES).parse(theme);
    savePreferences({ theme: nativeTheme.themeSource });
  });
  handle(CHANNELS.enableCommands, ([ids]) => enableCommands(text.array().parse(ids)));
  handle(CHANNELS.keychain, keychainStatus);
  handle(CHANNELS.keepLlmKey, ([key, url]) => keepLlmKey(text.parse(key), text.parse(url)));
  handle(CHANNELS.forgetLlmKey, forgetLlmKey);
  handle(CHANNELS.startsAtLogin, startsAtLogin);
  handle(CHANNELS.setStartsAtLogin, ([wanted]) => setStartsAtLogin(z.boolean().parse(wanted)));
}

export function rootArgument(): string | null {
  const operands = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // A bare Electron takes the app's own folder first.
  const root = operands[process.defaultApp ? 1 : 0];
  return root ? path.resolve(root) : null;
}

async function chooseFolder(window: Electron.BrowserWindow, title = "Open an agent's folder"): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    // Most agents live in a dot folder.
    properties: ['openDirectory', 'showHiddenFiles'],
  });
  return canceled ? null : (filePaths[0] ?? null);
}

async function saveText(
  window: Electron.BrowserWindow,
  suggestedName: string,
  content: string,
): Promise<string | null> {
  const defaultPath = path.join(app.getPath('documents'), path.basename(suggestedName));
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  await writeFile(filePath, content);
  return filePath;
}

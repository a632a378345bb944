import { app, BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { type Command, COMMAND_IDS, type CommandId, COMMANDS, keysOf } from '@shared/commands';
import { CHANNELS } from './channels';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };
const IS_MAC = process.platform === 'darwin';

/** The page alone acts on keys, because it knows when someone is typing. The menu only shows them. */
function item(id: CommandId): MenuItemConstructorOptions {
  const [key] = keysOf(id);
  // macOS registers every key that it shows, and would take bare letters away from text fields.
  const shown = IS_MAC && !key?.startsWith('Mod+') ? undefined : key;
  return {
    id,
    label: COMMANDS[id].label,
    accelerator: shown?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    enabled: false,
    click: (_item, _window, { triggeredByAccelerator }) => {
      if (!triggeredByAccelerator) BrowserWindow.getAllWindows()[0]?.webContents.send(CHANNELS.command, id);
    },
  };
}

function itemsOf(group: Command['group']): MenuItemConstructorOptions[] {
  return COMMAND_IDS.filter((id) => COMMANDS[id].group === group).map(item);
}

export function installMenu(): void {
  const appMenu: MenuItemConstructorOptions[] = IS_MAC ? [{ role: 'appMenu' }] : [];
  const developerItems: MenuItemConstructorOptions[] = app.isPackaged
    ? []
    : [SEPARATOR, { role: 'forceReload' }, { role: 'toggleDevTools' }];

  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...appMenu,
      { label: 'File', submenu: [...itemsOf('App'), SEPARATOR, { role: IS_MAC ? 'close' : 'quit' }] },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [
          // Its usual key shows all agents.
          { role: 'resetZoom', accelerator: 'CmdOrCtrl+Alt+0' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          SEPARATOR,
          { role: 'togglefullscreen' },
          ...developerItems,
        ],
      },
      { label: 'Go', submenu: itemsOf('Go') },
      {
        label: 'Review',
        submenu: [...itemsOf('Review'), SEPARATOR, ...itemsOf('Contradictions'), SEPARATOR, ...itemsOf('Memory')],
      },
      { role: 'windowMenu' },
      { role: 'help', submenu: [...itemsOf('Help'), SEPARATOR, { role: 'about' }] },
    ]),
  );
}

export function enableCommands(offered: string[]): void {
  for (const id of COMMAND_IDS) {
    const entry = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (entry) entry.enabled = offered.includes(id);
  }
}

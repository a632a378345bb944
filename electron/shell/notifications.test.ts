import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { broadcast } from './ipc';
import { Notifications } from './notifications';

// Electron is a stand-in here: only Windows has the app id, and only Windows and macOS report a failed notification.
const system = vi.hoisted(() => ({ windows: [] as object[], setAppUserModelId: vi.fn() }));
vi.mock('./ipc', () => ({ broadcast: vi.fn() }));
vi.mock('./paths', () => ({ ICON: '' }));
vi.mock('electron', () => ({
  app: system,
  BrowserWindow: { getAllWindows: () => system.windows },
  Notification: class extends EventEmitter {
    static isSupported = () => true;
    show = () => this.emit('failed');
    close = () => undefined;
  },
}));
afterEach(() => vi.restoreAllMocks());

it('gives Windows the id of the installed app', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  new Notifications(() => undefined);
  expect(system.setAppUserModelId).toHaveBeenCalledWith(
    /^appId: (.*)/.exec(fs.readFileSync('electron-builder.yml', 'utf8'))?.[1],
  );
});

it('tells in the tray, or else in the window, what the system failed to show', () => {
  const [onUnseen, flashFrame] = [vi.fn(), vi.fn()];
  const notifications = new Notifications(onUnseen);
  const news = { title: 'mill: a plan is waiting', body: 'Three proposals.', onClick: () => undefined };
  notifications.show('mill', news);
  expect(onUnseen).toHaveBeenCalledWith(news.title);
  system.windows.push({ isFocused: () => false, flashFrame });
  notifications.show('mill', news);
  expect(broadcast).toHaveBeenCalledWith({ type: 'notice', message: 'mill: a plan is waiting. Three proposals.' });
  expect(flashFrame).toHaveBeenCalledWith(true);
});

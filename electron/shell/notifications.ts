import { app, BrowserWindow, Notification } from 'electron';
import { broadcast } from './ipc';
import { ICON } from './paths';

/** As in electron-builder.yml. Windows shows only the notifications of an app whose id is that of its shortcut. */
const APP_ID = 'app.winnow.desktop';

export interface News {
  title: string;
  body: string;
  onClick: () => void;
}

/** The system's notifications, at most one for each subject. */
export class Notifications {
  /** A notification that is not held on to loses its click. */
  private readonly shown = new Map<string, Notification>();

  /** `onUnseen` is for news that neither the system nor a window could show. */
  constructor(private readonly onUnseen: (title: string) => void) {
    if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  }

  show(subject: string, news: News): void {
    if (!Notification.isSupported()) {
      this.fallBack(news);
      return;
    }
    const notification = new Notification({ title: news.title, body: news.body, icon: ICON, silent: true });
    notification.on('click', news.onClick);
    // macOS refuses those of an app that is not signed, and a person may have turned them off.
    notification.on('failed', () => this.fallBack(news));
    this.shown.get(subject)?.close();
    this.shown.set(subject, notification);
    notification.show();
  }

  private fallBack({ title, body }: News): void {
    const [window] = BrowserWindow.getAllWindows();
    if (!window) this.onUnseen(title);
    else {
      broadcast({ type: 'notice', message: `${title}. ${body}` });
      if (!window.isFocused()) window.flashFrame(true);
    }
  }
}

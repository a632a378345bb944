import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { TemporaryHome } from '../../scripts/lib/temporary-home';
import { appArguments, appEnvironment } from '../../scripts/runtime/electron';

/** The real app on a temporary home. Only the native dialogs, which no test can click, are stubbed. */
export class WinnowApp {
  /** Uncaught exceptions and console errors of every launch. A test that leaves any here fails. */
  readonly errors: string[] = [];
  private running: { electron: ElectronApplication; page: Page } | null = null;

  constructor(readonly home: TemporaryHome) {}

  get electron(): ElectronApplication {
    return this.current().electron;
  }

  get page(): Page {
    return this.current().page;
  }

  /** Starts the app, optionally with a root as its argument. Calling it again restarts it on the same home. */
  async launch(options: { root?: string; env?: Record<string, string> } = {}): Promise<Page> {
    await this.close();
    const executablePath = process.env.WINNOW_TEST_ELECTRON;
    if (!executablePath) throw new Error('No Electron was set up: run the tests with `npm run test:e2e`.');
    const electron = await _electron.launch({
      executablePath,
      args: [...appArguments(executablePath), ...(options.root ? [options.root] : [])],
      env: { ...appEnvironment(), ...this.home.env, ...options.env },
      // Playwright would pass --no-sandbox for everyone; appArguments does so only for root.
      chromiumSandbox: true,
    });
    electron.context().on('weberror', (error) => this.errors.push(String(error.error().stack)));
    electron.context().on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    const page = await electron.firstWindow();
    this.running = { electron, page };
    await page.waitForURL('winnow://app/**');
    return page;
  }

  async close(): Promise<void> {
    await this.running?.electron.close();
    this.running = null;
  }

  /** Lets `close` through although text is unsaved, as a test that fails may leave it. */
  async quitWithoutAsking(): Promise<void> {
    await this.running?.electron
      .evaluate(({ app }) => void app.on('before-quit', () => app.exit()))
      .catch(() => undefined);
  }

  /** Makes the folder dialog answer with `folder`, or be cancelled. */
  async stubFolderDialog(folder: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: !chosen, filePaths: chosen ? [chosen] : [] });
    }, folder);
  }

  /** Makes the save dialog answer with `file`, or be cancelled. */
  async stubSaveDialog(file: string | null): Promise<void> {
    await this.electron.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: !chosen, filePath: chosen ?? '' });
    }, file);
  }

  /** Resizes the window so that the page has this size. */
  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
      { width, height },
    );
    await this.page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, {
      width,
      height,
    });
  }

  /** Keeps a picture of the window, if it is still open. */
  async saveScreenshot(file: string): Promise<void> {
    await this.running?.page.screenshot({ path: file, timeout: 5000 }).catch(() => undefined);
  }

  private current(): { electron: ElectronApplication; page: Page } {
    if (!this.running) throw new Error('Winnow is not running: call launch() first.');
    return this.running;
  }
}

import { app, BrowserWindow, Menu, nativeImage, powerMonitor, Tray } from 'electron';
import type { Agents } from '@shared/agents';
import type { Reply } from '@shared/api';
import type { ScheduledRun } from '@shared/schedule';
import { count } from '@shared/wording';
import { nameOfRoot } from '../adapters/agents/titles';
import { ScheduleStore } from '../adapters/schedule/store';
import { defaultHome } from '../adapters/state/home';
import type { Engine } from './engine';
import { Notifications } from './notifications';
import { ICON } from './paths';

const TICK_MS = 60_000;

/** Has the engine serve what is due, tells of it, and keeps a tray icon while any root has a schedule. */
export class Scheduler {
  private readonly store = new ScheduleStore(defaultHome());
  private readonly notifications = new Notifications((title) => this.tray?.setToolTip(`Winnow · ${title}`));
  private tray?: Tray;
  private isRunning = false;

  constructor(
    private readonly engine: Engine,
    private readonly show: (root?: string) => void,
  ) {}

  get hasSchedules(): boolean {
    return !this.store.isEmpty;
  }

  /** It polls, since one long timer would not survive sleep, a change of the clock or `winnow schedule set`. */
  start(): void {
    const tick = (): void => void this.tick().catch(console.error);
    setInterval(tick, TICK_MS);
    powerMonitor.on('resume', tick);
    tick();
  }

  async updateTray(): Promise<void> {
    if (!this.hasSchedules) {
      if (this.tray && BrowserWindow.getAllWindows().length === 0 && process.platform !== 'darwin') app.quit();
      this.tray?.destroy();
      this.tray = undefined;
      return;
    }
    const tray = (this.tray ??= this.createTray());
    const titleOf = await this.titles();
    if (tray.isDestroyed()) return;
    const roots = this.store
      .all(console.error)
      .map(({ root }) => ({ label: titleOf(root), click: () => this.show(root) }));
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: 'Open Winnow', click: () => this.show() },
        { type: 'separator' },
        ...roots,
        { type: 'separator' },
        { label: 'Quit Winnow', role: 'quit' },
      ]),
    );
  }

  async announceFindings({ root, by, accepted }: { root: string; by: string; accepted: number }): Promise<void> {
    const title = `${(await this.titles())(root)}: findings are waiting`;
    const body = `${count(accepted, 'finding')} from ${by}.`;
    this.notifications.show(root, { title, body, onClick: () => this.show(root) });
  }

  /** What the window calls each agent. One that is gone goes by its folder. */
  private async titles(): Promise<(root: string) => string> {
    const reply = (await this.engine.call('listRoots', {})) as Reply<Agents>;
    const listed = reply.ok ? [...reply.value.roots, ...reply.value.forgotten] : [];
    return (root) => listed.find((each) => each.root === root)?.title ?? nameOfRoot(root);
  }

  private createTray(): Tray {
    const tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: process.platform === 'darwin' ? 18 : 32 }));
    tray.setToolTip('Winnow');
    if (process.platform !== 'darwin') tray.on('click', () => this.show());
    return tray;
  }

  private async tick(): Promise<void> {
    await this.updateTray();
    if (this.isRunning || !this.hasSchedules) return;
    this.isRunning = true;
    const reply = (await this.engine.call('runDueSchedules', {})) as Reply<ScheduledRun[]>;
    this.isRunning = false;
    if (!reply.ok) throw new Error(reply.error.message);
    for (const run of reply.value) if (run.isNews) await this.announce(run);
  }

  private async announce({ root, failed, message }: ScheduledRun): Promise<void> {
    const title = `${(await this.titles())(root)}: ${failed ? 'no plan could be made' : 'a plan is waiting'}`;
    this.notifications.show(root, { title, body: message, onClick: () => this.show(root) });
  }
}

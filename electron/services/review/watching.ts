import fs from 'node:fs';
import { watchRoot } from '../../adapters/disk/watcher';
import { projectFolderOf } from '../../adapters/projects/locate';
import { watchHead } from '../../adapters/projects/watch';
import { ScheduleStore } from '../../adapters/schedule/store';
import { recentRoots } from '../../adapters/state/recent-roots';
import { layoutOf } from '../workspace/detect';
import type { Host } from '../workspace/host';
import { POLL_MS, watchSubmissions } from '../reading/submissions';

/** Watches the root that each viewer has open, once however many have it. */
export class Watching {
  private readonly rootOf = new Map<string, string>();
  private readonly releases = new Map<string, () => Promise<void>>();
  private listening: (() => void)[] = [];

  constructor(private readonly host: Host) {}

  /** Nothing is awaited before the end, so that calls in quick succession leave no watcher behind. */
  async set(viewer: string, root: string | null): Promise<void> {
    if (root === null) this.rootOf.delete(viewer);
    else this.rootOf.set(viewer, root);
    const open = new Set(this.rootOf.values());
    const released: Promise<void>[] = [];
    // The root that is asked for starts afresh: its folder may have been replaced.
    for (const [watched, release] of this.releases) {
      if (open.has(watched) && watched !== root) continue;
      this.releases.delete(watched);
      released.push(release());
    }
    for (const stop of this.listening) stop();
    const heard = open.size > 0 ? new Set([...open, ...recentRoots(this.host.environment.home)]) : [];
    this.listening = [...heard].map((each) => watchSubmissions(each, this.host));
    if (root !== null) this.releases.set(root, this.start(root));
    await Promise.all(released);
  }

  private start(root: string): () => Promise<void> {
    const { emit, environment } = this.host;
    const layout = layoutOf(root);
    const onChange = (): void => emit({ type: 'root-changed', root });
    const stopHead = watchHead(projectFolderOf(root), onChange);
    // The system's timer prepares plans in another process.
    const schedule = new ScheduleStore(environment.home).file(root);
    const onSchedule = (now: fs.Stats, before: fs.Stats): void => {
      if (now.isFile() || before.isFile()) emit({ type: 'schedules-changed' });
    };
    fs.watchFile(schedule, { interval: POLL_MS, persistent: false }, onSchedule);
    const release = watchRoot(root, {
      enters: layout.enters?.bind(layout),
      onChange,
      onProblem: (cause) => {
        const message = `${root} cannot be watched (${cause}). Apply still checks for changes before it writes.`;
        emit({ type: 'notice', message });
      },
    });
    return () => {
      stopHead();
      fs.unwatchFile(schedule, onSchedule);
      return release();
    };
  }
}

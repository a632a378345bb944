import path from 'node:path';
import { fingerprint, hashOf } from '../../engine/fingerprint';
import type { ProjectHistory } from '../../engine/contract/project';
import { openGit } from '../git-client';
import { writePrivate } from '../state/private-files';
import { type GitFolder, textAt } from './git-folder';
import { readHistory } from './history';

interface Entry {
  /** What `GitFolder` said when it was read. */
  headMark: string;
  shallow: string;
  /** Empty before the first commit. */
  head: string;
  history: ProjectHistory;
}

/** Raise it when what is read from the commits changes. */
const VERSION = 1;
const NO_HISTORY: ProjectHistory = { tracked: [], gone: [], dropped: [] };

/** By file. It saves parsing in the app, and stands in when the file cannot be written. */
const latest = new Map<string, Entry>();

/** One repository's history, kept by HEAD. Its file opens with its own hash, so a damaged one is simply read again. */
export class HistoryCache {
  private readonly file: string;

  constructor(
    home: string,
    private readonly repository: GitFolder,
  ) {
    this.file = path.join(home, 'projects', `${fingerprint(repository.top)}.history`);
  }

  /** Undefined unless it was read at the present HEAD. Starts no process. */
  current(): ProjectHistory | undefined {
    const isCurrent = (entry?: Entry): boolean =>
      entry?.headMark === this.repository.headMark() && entry.shallow === this.repository.shallow();
    if (!isCurrent(latest.get(this.file))) this.load();
    const entry = latest.get(this.file);
    return isCurrent(entry) ? entry?.history : undefined;
  }

  async read(): Promise<ProjectHistory> {
    const current = this.current();
    if (current) return current;
    const [headMark, shallow] = [this.repository.headMark(), this.repository.shallow()];
    const { git } = await openGit(this.repository.top);
    const head = (await git(['rev-parse', '--verify', '--quiet', 'HEAD'])).trim();
    const earlier = latest.get(this.file);
    const isAncestor =
      earlier?.shallow === shallow &&
      (await git(['merge-base', earlier.head, head]).catch(() => undefined))?.trim() === earlier.head;
    const history = head ? await readHistory(git, head, isAncestor ? earlier : undefined) : NO_HISTORY;
    this.save({ headMark, shallow, head, history });
    return history;
  }

  private load(): void {
    const [hash, json = ''] = textAt(this.file).split('\n');
    if (hash === hashOf(`${VERSION}${json}`)) latest.set(this.file, JSON.parse(json) as Entry);
  }

  private save(entry: Entry): void {
    latest.set(this.file, entry);
    const json = JSON.stringify(entry);
    try {
      writePrivate(this.file, `${hashOf(`${VERSION}${json}`)}\n${json}`);
    } catch {
      // The next command reads the commits again.
    }
  }
}

import { groupBy, unique } from '../../engine/collections';
import { type Declaration, declaredIn, droppedBetween, isManifest, keyOf } from '../../engine/project/manifests';
import type { Commit, ProjectHistory } from '../../engine/contract/project';
import type { Git } from '../git-client';
import { PLAIN, readBlobs } from '../git-log';

/** One file in one commit, with git's ids of its contents. */
interface Change {
  commit: Commit;
  status: string;
  path: string;
  to?: string;
  before: string;
  after: string;
}

interface Log {
  changes: Change[];
  commits: number;
  last?: Commit;
}

export interface Allowance {
  /** The latest commits, which are read however long they take. */
  commits: number;
  /** Older ones are read for as long as this lasts. */
  ms: number;
  manifestChanges: number;
}

const ALLOWANCE: Allowance = { commits: 5000, ms: 1400, manifestChanges: 2000 };
const MOST_RETRIES = 20;
const LISTING = ['-z', '--raw', '--no-abbrev', '--root', '--no-merges', '-l400', '--format=%H %cs %s'];
/** Git takes any two empty files for one that was renamed. */
const EMPTY_FILE = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;

/** Keeps only what took a file away, or changed a manifest. */
function parseLog(output: string): Log {
  const changes: Change[] = [];
  const fields = output.split('\0');
  let commits = 0;
  let commit: Commit | undefined;
  for (let index = 0; index < fields.length;) {
    const field = fields[index++]?.trimStart();
    if (!field) continue;
    if (!field.startsWith(':')) {
      const [hash = '', day = '', ...words] = field.split(' ');
      commit = { hash, day, subject: words.join(' ').slice(0, 200) };
      commits++;
      continue;
    }
    const [, , before = '', after = '', [status = ''] = ''] = field.split(' ');
    const path = fields[index++] ?? '';
    const to = status === 'R' ? fields[index++] : undefined;
    if (commit && (status === 'D' || status === 'R' || (status === 'M' && isManifest(path))))
      changes.push({ commit, status, path, to, before, after });
  }
  return { changes, commits, last: commit };
}

async function logOf(git: Git, commits: string[]): Promise<Log> {
  const log = async (...args: string[]): Promise<Log> =>
    parseLog(await git(['log', ...PLAIN, ...LISTING, ...args, '--']));
  try {
    return await log('--find-renames', ...commits);
  } catch {
    // A partial clone lacks some of the contents by which a changed file is recognised, and git stops at the first.
    const exact = await log('--find-renames=100%', ...commits);
    const byCommit = groupBy(exact.changes, ({ commit }) => commit.hash);
    const deleting = unique(exact.changes.flatMap(({ status, commit }) => (status === 'D' ? commit.hash : [])));
    for (const hash of deleting.slice(0, MOST_RETRIES)) {
      const alone = await log('--find-renames', '-1', hash).catch(() => undefined);
      if (alone) byCommit.set(hash, alone.changes);
    }
    return { ...exact, changes: [...byCommit.values()].flat() };
  }
}

/** Newest first. `since` is set when older commits were left unread. */
async function changesIn(
  git: Git,
  range: string,
  allowance: Allowance,
): Promise<{ changes: Change[]; since?: string }> {
  let changes: Change[] = [];
  const started = performance.now();
  let [read, wanted] = [0, allowance.commits];
  for (;;) {
    const { commits, last, changes: more } = await logOf(git, [`--skip=${read}`, `--max-count=${wanted}`, range]);
    changes = changes.concat(more);
    if (commits < wanted) return { changes };
    read += commits;
    const spent = performance.now() - started;
    wanted = Math.floor((read * (allowance.ms - spent)) / spent);
    if (wanted < allowance.commits / 2) return { changes, since: last?.day };
  }
}

async function droppedIn(git: Git, changes: Change[]): Promise<ProjectHistory['dropped']> {
  const ids = changes.flatMap(({ status, before, after }) => (status === 'D' ? [before] : [before, after]));
  const texts = await readBlobs(git, unique(ids));
  const parsed = new Map<string, Declaration[] | undefined>();
  const declared = (path: string, id: string): Declaration[] | undefined => {
    const [key, text] = [`${id} ${path}`, texts.get(id)];
    if (!parsed.has(key)) parsed.set(key, text === undefined ? undefined : declaredIn(path, text));
    return parsed.get(key);
  };
  return changes.flatMap(({ commit, status, path, before, after }) => {
    const [had, has] = [declared(path, before), status === 'D' ? [] : declared(path, after)];
    return had && has ? droppedBetween(had, has).map((each) => ({ ...each, commit })) : [];
  });
}

async function ignoredAmong(git: Git, paths: string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `./${path}\0`).join('');
  // Git gives up at a path that now leads through a symlink.
  const listing = await git(['--no-literal-pathspecs', 'check-ignore', '-z', '--no-index', '--stdin'], input).catch(
    () => '',
  );
  return new Set(listing.split('\0').map((path) => path.slice('./'.length)));
}

function firstOfEach<T>(items: T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** With the history of an ancestor of `head`, only the commits since then are read. */
export async function readHistory(
  git: Git,
  head: string,
  earlier?: { head: string; history: ProjectHistory },
  allowance = ALLOWANCE,
): Promise<ProjectHistory> {
  const [{ changes, since }, listing] = await Promise.all([
    changesIn(git, earlier ? `${earlier.head}..${head}` : head, allowance),
    git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', head]),
  ]);
  const tracked = listing.split('\0').filter(Boolean);
  const isTracked = new Set(tracked);
  const left = changes
    .filter(({ status }) => status !== 'M')
    .map(({ path, commit, to, before }) => ({ path, commit, to: EMPTY_FILE.test(before) ? undefined : to }));
  const gone = firstOfEach([...left, ...(earlier?.history.gone ?? [])], ({ path }) => path).filter(
    ({ path }) => !isTracked.has(path),
  );
  const ofManifests = changes.filter(({ path }) => isManifest(path));
  const [dropped, ignored] = await Promise.all([
    droppedIn(git, ofManifests.slice(0, allowance.manifestChanges)),
    ignoredAmong(
      git,
      gone.map(({ path }) => path),
    ),
  ]);
  return {
    tracked,
    gone: gone.map((file) => ({ ...file, isIgnored: ignored.has(file.path) || undefined })),
    dropped: firstOfEach([...dropped, ...(earlier?.history.dropped ?? [])], keyOf),
    readSince: ofManifests[allowance.manifestChanges]?.commit.day ?? since ?? earlier?.history.readSince,
  };
}

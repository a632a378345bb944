import { errorInfo } from '@shared/errors';
import type { CommitEntry, FileChange, Timeline, TimelineEntry } from '@shared/history';
import { runTitle } from '@shared/runs';
import { count } from '@shared/wording';
import { isInRepository } from '../../adapters/git';
import { readCommits } from '../../adapters/git-log';
import { groupBy } from '../../engine/collections';
import { describe, type FileTransition } from '../../engine/history/steps';
import { folderOf } from '../../engine/tree/paths';
import { summarise } from './runs';
import type { Workspace } from '../workspace/workspace';
import { maskOf, type Past, readPast } from './past';

export const COMMIT_PREFIX = 'commit-';

export async function timeline(workspace: Workspace, limit = 200): Promise<Timeline> {
  const past = await readPast(workspace);
  const problems: string[] = [];
  const commits = await commitEntries(workspace.root, past, limit + 1).catch((error: unknown) => {
    problems.push(`The git log of ${workspace.root} could not be read: ${errorInfo(error).message.trim()}`);
    return [];
  });
  const entries = interleave(ownEntries(past), commits);
  const since = past.steps.find(({ kind }) => kind === 'first')?.at ?? null;
  return { entries: entries.slice(0, limit), more: entries.length > limit, since, problems };
}

function ownEntries({ steps, runs }: Past): TimelineEntry[] {
  const summaries = new Map(summarise(runs).map((summary) => [summary.run, summary]));
  return steps.toReversed().flatMap(({ id, at, since, files: transitions }): TimelineEntry[] => {
    const [run, files] = [summaries.get(id), filesOf(transitions, true)];
    if (run) return [{ kind: 'run', id, at, title: runTitle(run), files, run }];
    return since ? [{ kind: 'outside', id, at, since, title: titleOf(files), files }] : [];
  });
}

async function commitEntries(root: string, past: Past, limit: number): Promise<CommitEntry[]> {
  if (!(await isInRepository(root))) return [];
  const ofRuns = new Set(past.runs.flatMap(({ commit }) => commit ?? []));
  const commits = (await readCommits(root, limit + ofRuns.size)).filter(({ hash }) => !ofRuns.has(hash));
  const mask = maskOf(past);
  return commits.map(({ hash, at, author, subject, files }) => ({
    ...{ kind: 'commit', id: COMMIT_PREFIX + hash, commit: hash, at, author },
    title: mask(subject),
    files: filesOf(files),
  }));
}

/** By time, but each list keeps its own order, which no clock can upset. */
function interleave(own: TimelineEntry[], commits: TimelineEntry[]): TimelineEntry[] {
  const entries: TimelineEntry[] = [];
  let next = 0;
  for (const entry of own) {
    for (let commit = commits[next]; commit && commit.at > entry.at; commit = commits[++next]) entries.push(commit);
    entries.push(entry);
  }
  return [...entries, ...commits.slice(next)];
}

/** The versions of a commit are git's, and cannot be restored from here. */
function filesOf(transitions: FileTransition[], areKept = false): FileChange[] {
  const versionOf = ({ before, after }: FileTransition): Pick<FileChange, 'version'> =>
    areKept && before && after && before !== after ? { version: before } : {};
  return transitions
    .map((transition) => ({ ...describe(transition), ...versionOf(transition) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function verbOf({ change, from, path }: FileChange): FileChange['change'] | 'renamed' {
  return from !== undefined && folderOf(from) === folderOf(path) ? 'renamed' : change;
}

/** "MEMORY.md edited", or "12 files deleted, 1 edited". */
function titleOf(files: FileChange[]): string {
  const [only] = files;
  if (only && files.length === 1)
    return only.from ? `${only.from} ${verbOf(only)} to ${only.path}` : `${only.path} ${only.change}`;
  const groups = groupBy(files, verbOf);
  return (['deleted', 'edited', 'renamed', 'moved', 'created'] as const)
    .flatMap((change) => (groups.has(change) ? [{ change, amount: groups.get(change)?.length ?? 0 }] : []))
    .map(({ change, amount }, index) => `${index ? amount : count(amount, 'file')} ${change}`)
    .join(', ');
}

import fs from 'node:fs';
import path from 'node:path';
import { errorInfo } from '@shared/errors';
import { codeOf } from '../../adapters/disk/causes';
import { MEMORY_FILE } from '../../adapters/disk/snapshot';
import { unique } from '../../engine/collections';
import { hashOf } from '../../engine/fingerprint';
import type { Rewrite } from '../../engine/history/steps';
import { isContained } from '../../engine/tree/paths';
import type { Tree } from '../../engine/tree/tree';
import type { Workspace } from '../workspace/workspace';
import { saveWithinLimit } from './retention';

type Seen = Map<string, { hash: string; bytes: Uint8Array }>;

/** Keeps what a scan read. A failure is told, and does not cost the scan. */
export async function recordScan(workspace: Workspace, tree: Tree): Promise<void> {
  const { snapshots } = workspace.state;
  try {
    const seen: Seen = new Map();
    for (const file of tree.paths()) {
      const content = tree.files.get(file)?.disk?.content;
      if (content) seen.set(file, content);
    }
    const digest = hashOf(
      [workspace.state.runCount(), ...Array.from(seen, ([file, { hash }]) => file + hash)].join('\0'),
    );
    if (snapshots.latest()?.digest === digest) snapshots.markSeen(new Date());
    else await snapshots.locked(() => record(workspace, seen, digest));
  } catch (error) {
    workspace.environment.notify(`No snapshot of ${workspace.root} was kept. ${errorInfo(error).message}`);
  }
}

function record({ root, state }: Workspace, seen: Seen, digest: string): void {
  const { snapshots } = state;
  // Another process is writing a run, whose half is nobody's outside change.
  if (state.openRuns().length) return;
  const now = new Date();
  const log = snapshots.log();
  const isFirst = log.sightings.length === 0;
  const files = new Map(Object.entries(log.files));
  let since = isFirst ? null : (snapshots.latest()?.at ?? log.sightings.at(-1)?.at ?? null);
  const note = (at: string, runs: number, rewrites: Rewrite[]): void => {
    if (rewrites.length || isFirst) log.sightings.push({ at, since, runs, rewrites });
    advance(files, rewrites);
  };

  const runs = state.runCount();
  for (const [offset, run] of (isFirst || runs === log.runs ? [] : state.runs().slice(log.runs)).entries()) {
    const writes = run.writes.filter((write) => MEMORY_FILE.test(write.path) && isContained(write.path));
    // What a run found in a file, if it is not what was last seen there, was written from outside.
    const found = writes.map((write) => ({
      path: write.path,
      before: files.get(write.path) ?? null,
      after: write.before,
    }));
    note(run.at, log.runs + offset, found.filter(isChange));
    advance(files, writes);
  }
  if (since !== null && since > now.toISOString()) since = now.toISOString();

  const differences = unique([...files.keys(), ...seen.keys()])
    .sort()
    .map((file) => ({ path: file, before: files.get(file) ?? null, after: seen.get(file)?.hash ?? null }))
    .filter(isChange);
  // A file that could not be read is not gone, and one that changed again since it was read is left to the next look.
  const confirmed = differences.filter((each) => isFirst || hashOnDisk(path.join(root, each.path)) === each.after);
  note(now.toISOString(), runs, confirmed);

  const kept = snapshots.reader(log);
  const fresh = confirmed
    .flatMap((each) => seen.get(each.path) ?? [])
    .filter(({ hash }) => !kept(hash) && !state.keptBlob(hash));
  snapshots.add(log, new Map(fresh.map(({ hash, bytes }) => [hash, bytes])));
  saveWithinLimit(state, { ...log, runs, files: Object.fromEntries(files) });
  snapshots.markSeen(now, confirmed.length === differences.length ? digest : '');
}

function isChange({ before, after }: Rewrite): boolean {
  return before !== after;
}

function advance(files: Map<string, string>, rewrites: Rewrite[]): void {
  for (const { path: file, after } of rewrites) {
    if (after === null) files.delete(file);
    else files.set(file, after);
  }
}

/** Null when the file is gone; undefined when that cannot be told. */
function hashOnDisk(file: string): string | null | undefined {
  try {
    return fs.statSync(file).isFile() ? hashOf(fs.readFileSync(file)) : null;
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? null : undefined;
  }
}

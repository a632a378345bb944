import { WinnowError } from '@shared/errors';
import type { EntryDiff } from '@shared/history';
import type { FileDiff } from '@shared/plan';
import { readCommit } from '../../adapters/git-log';
import type { RunRecord } from '../../adapters/state/run-record';
import { groupBy } from '../../engine/collections';
import { type FileTransition, transitionsOf, pathOf } from '../../engine/history/steps';
import { textOf } from '../../engine/undo/whole';
import type { Workspace } from '../workspace/workspace';
import { type Mask, maskOf, type Past, readPast } from './past';
import { COMMIT_PREFIX } from './timeline';

type Diffs = Omit<EntryDiff, 'hasSecrets'>;

export async function entryDiff(
  workspace: Workspace,
  { entry, change, reveal }: { entry: string; change?: string; reveal?: boolean },
): Promise<EntryDiff> {
  const past = await readPast(workspace);
  const found = change === undefined ? await ofEntry(workspace.root, past, entry) : ofChange(past, entry, change);
  if (!found) {
    const missing = change === undefined ? entry : `change ${change} in ${entry}`;
    throw new WinnowError('usage', `The history of ${workspace.root} has no ${missing}.`);
  }
  const texts = found.diffs.flatMap(({ before, after }) => [before ?? '', after ?? '']);
  const mask = maskOf(past, false, texts);
  const diffs = found.diffs.map((diff) => masked(diff, mask));
  const hasSecrets = diffs.some(
    ({ before, after }, at) => (before ?? '') !== texts[2 * at] || (after ?? '') !== texts[2 * at + 1],
  );
  return { diffs: reveal ? found.diffs : diffs, unavailable: found.unavailable, hasSecrets };
}

export function masked(diff: FileDiff, mask: Mask): FileDiff {
  return { ...diff, before: diff.before && mask(diff.before), after: diff.after && mask(diff.after) };
}

async function ofEntry(root: string, { steps, versions }: Past, entry: string): Promise<Diffs | undefined> {
  const step = steps.find(({ id }) => id === entry);
  if (step) return diffsOf(step.files, (hash) => versions.text(hash));
  const commit = entry.startsWith(COMMIT_PREFIX) && (await readCommit(root, entry.slice(COMMIT_PREFIX.length)));
  if (!commit) return undefined;
  return diffsOf(commit.files, (id) => {
    const text = commit.texts.get(id);
    return text === undefined ? null : textOf(Buffer.from(text));
  });
}

function diffsOf(files: FileTransition[], read: (version: string) => string | null): Diffs {
  const result: Diffs = { diffs: [], unavailable: [] };
  for (const file of files.toSorted((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1))) {
    const [before, after] = [file.before && read(file.before), file.after && read(file.after)];
    if ((file.before && before === null) || (file.after && after === null)) result.unavailable.push(pathOf(file));
    else result.diffs.push({ pathBefore: file.from, pathAfter: file.to, before, after });
  }
  return result;
}

/** The files as the run left them, against the same without this one change. */
function ofChange(past: Past, run: string, id: string): Diffs | undefined {
  const record = past.runs.find((each) => each.run === run);
  const trace = record?.changes.find((change) => change.id === id)?.trace;
  if (!record || !trace) return undefined;
  if (record.undoes) {
    const undone = ofChange(past, record.undoes, id);
    return undone && { ...undone, diffs: undone.diffs.map(reversed) };
  }
  const edits = groupBy(trace.edits, ({ path }) => path);
  const whole = new Set([...trace.created, ...trace.deleted]);
  const moved = new Set(trace.moves.flatMap(({ from, to }) => [from, to]));
  const touched = transitionsOf(record.writes, record.moves).filter((file) =>
    [edits, whole, moved].some((paths) => paths.has(pathOf(file))),
  );
  const { diffs, unavailable } = diffsOf(touched, (hash) => past.versions.text(hash));
  const alone = (diff: FileDiff): FileDiff => {
    const { pathAfter: path, after } = diff;
    // Work that a later change of the run rewrote cannot be told apart from that change.
    if (path === null || after === null || whole.has(path) || trace.overwritten) return diff;
    if (moved.has(path) && !edits.has(path)) return diff;
    return {
      ...diff,
      pathBefore: moved.has(path) ? diff.pathBefore : path,
      before: withoutEdits(after, edits.get(path)),
    };
  };
  return { diffs: diffs.map(alone), unavailable };
}

function withoutEdits(text: string, edits: RunRecord['changes'][number]['trace']['edits'] = []): string {
  let [result, done] = ['', 0];
  for (const { start, end, removed } of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + removed;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

function reversed({ pathBefore, pathAfter, before, after }: FileDiff): FileDiff {
  return { pathBefore: pathAfter, pathAfter: pathBefore, before: after, after: before };
}

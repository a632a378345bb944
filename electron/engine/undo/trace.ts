import type { Step } from '../contract/step';
import type { Span } from '../documents/types';
import type { TreeChange } from '../tree/changes';
import type { TreeFile } from '../tree/tree-file';

/** What one proposal did, in terms of the files as its run left them, so that it can be undone alone. */
export interface Trace {
  edits: (Span & { path: string; removed: string })[];
  moves: { from: string; to: string }[];
  created: string[];
  deleted: string[];
  /** A later proposal of the run rewrote its work. */
  overwritten: boolean;
}

export function emptyTrace(): Trace {
  return { edits: [], moves: [], created: [], deleted: [], overwritten: false };
}

export function traceRun(applied: Step[], changes: TreeChange[]): Map<string, Trace> {
  const traces = new Map(applied.map(({ proposal }) => [proposal.id, emptyTrace()]));
  const traceOf = (id: string): Trace => traces.get(id) ?? emptyTrace();
  for (const { after } of changes) if (after) traceFile(after, traceOf);

  for (const { proposal, draft, before } of applied) {
    for (const { op, path } of draft.operations) {
      const paths = op !== 'delete' ? [] : before.has(path) ? [path] : before.paths(path);
      for (const file of paths.map((each) => before.files.get(each))) {
        if (file?.disk) traceOf(proposal.id).deleted.push(file.disk.path);
        // The file was deleted. One that was on disk is restored as it was, but a new one is lost with its edits.
        for (const id of file?.changedBy ?? []) traceOf(id).overwritten ||= !file?.disk;
      }
    }
  }
  return traces;
}

function traceFile({ path, revisions, moves, createdBy }: TreeFile, traceOf: (id: string) => Trace): void {
  if (createdBy) traceOf(createdBy).created.push(path);
  moves.forEach(({ by, from }, index) => {
    const next = moves[index + 1];
    if (!next) traceOf(by).moves.push({ from, to: path });
    else traceOf(by).overwritten = true;
  });
  revisions.forEach((revision, index) => {
    if (revision.mendsForm) return;
    // Moving a file back repairs its links afresh.
    for (const { by, at, text, removed, inverse } of revision.splices.filter(({ followsMove }) => !followsMove)) {
      let span: Span = { start: at, end: at + text.length };
      for (const later of revisions.slice(index + 1)) {
        if (later.mendsForm) {
          span = { start: later.nearest(span.start), end: later.nearest(span.end) };
          continue;
        }
        const carried = later.carry(span);
        span = carried.span;
        if (carried.crossed.some(({ followsMove }) => !followsMove)) traceOf(by).overwritten = true;
      }
      traceOf(by).edits.push({ path, ...span, removed: inverse ?? removed });
    }
  });
}

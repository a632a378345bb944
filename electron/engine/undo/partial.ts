import { lazy } from '../collections';
import { parseDocument } from '../documents/parse';
import { Reservations } from '../tree/reservations';
import { compose } from '../tree/compose';
import type { Operation, Patch } from '../tree/operations';
import { Tree } from '../tree/tree';
import { fileOnDisk } from '../tree/tree-file';
import { hashOf } from '../fingerprint';
import { tracker } from '../splices/rebase';
import type { Trace } from './trace';
import { type Image, textOf } from './whole';

export interface TracedChange {
  id: string;
  trace: Trace;
}

interface Request {
  /** The root as it is now. */
  tree: Tree;
  images: Image[];
  wanted: TracedChange[];
  /** The run's changes that stay in force. */
  staying: TracedChange[];
}

/** Undoes single changes of a run on today's root, as patches through the same path that made them. */
export function undoChanges({ tree, images, wanted, staying }: Request): { tree: Tree; undone: string[] } {
  const imageAt = new Map(images.map((image) => [image.pathAfter, image]));
  const trackers = new Map(
    images.map(({ pathAfter, after }) => [pathAfter, lazy(() => tracker(textOf(after) ?? '', tree.text(pathAfter)))]),
  );
  const inverseEdits = ({ edits }: Trace): Operation[] | null => {
    const operations: Operation[] = [];
    for (const { path, removed, ...span } of edits.filter((edit) => imageAt.has(edit.path))) {
      const now = tree.isRead(path) ? trackers.get(path)?.()({ ...span, text: removed }) : null;
      if (!now) return null;
      operations.push({ op: 'edit', path, ...now, text: removed });
    }
    return operations;
  };

  const wasWrittenTo = (path: string): boolean =>
    tree.has(path) &&
    withoutLinkTargets(path, tree.text(path)) !== withoutLinkTargets(path, textOf(imageAt.get(path)?.after ?? null));

  const reservations = new Reservations(tree);
  const files = new Map(tree.files);
  const patches: Patch[] = [];
  const done: TracedChange[] = [];
  for (const change of wanted) {
    const { id, trace } = change;
    const edits = trace.overwritten ? null : inverseEdits(trace);
    const moves = trace.moves.map(({ from, to }): Operation => ({ op: 'move', path: to, to: from }));
    const vacancies = trace.deleted.map((path): Operation => ({ op: 'create', path, text: '' }));
    if (!edits || trace.created.some(wasWrittenTo)) continue;
    if (!reservations.reserve([...edits, ...moves, ...vacancies])) continue;
    for (const path of trace.deleted) {
      const bytes = imageAt.get(path)?.before;
      const text = textOf(bytes ?? null) ?? '';
      if (bytes)
        files.set(
          path,
          fileOnDisk({ path, size: bytes.length, content: { bytes, text, hash: hashOf(bytes) } }, tree.formatOf(path)),
        );
    }
    patches.push({ id, operations: [...edits, ...moves] });
    done.push(change);
  }

  // A file that the run created is deleted only if no change that stays has written to it.
  const kept = [...staying, ...wanted.filter((change) => !done.includes(change))];
  const inUse = new Set(kept.flatMap(({ trace }) => trace.edits.map(({ path }) => path)));
  const removals = done.map(({ id, trace }) => ({
    id,
    operations: trace.created
      .filter((path) => !inUse.has(path) && tree.isRead(path))
      .map((path): Operation => ({ op: 'delete', path })),
  }));
  const reverted = compose(new Tree(files, tree.surroundings), patches);
  return { tree: compose(reverted, removals), undone: done.map(({ id }) => id) };
}

/** Links follow the files that an earlier undo moved back, which is no edit of anyone's. */
function withoutLinkTargets(path: string, text: string | null): string {
  const { links } = parseDocument(path, text ?? '');
  return links.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text ?? '');
}

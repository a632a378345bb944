import { addTo } from '../collections';
import type { Link } from '../documents/types';
import { listsFiles } from './common-names';
import type { Reference } from './links';
import type { Patch } from './operations';
import { folderOf, foldersAbove } from './paths';
import type { Splice } from '../splices/revision';
import type { Tree } from './tree';

export interface Relocated {
  by: string;
  /** Where its links lead afterwards; null when nowhere. */
  to: string | null;
  deleted: boolean;
}

/** Every file and folder that these patches move or delete, by its present path. */
export function departuresOf(tree: Tree, patches: Patch[]): Map<string, Relocated> {
  const departures = new Map<string, Relocated>();
  for (const { id: by, operations } of patches) {
    for (const operation of operations) {
      if (operation.op !== 'move' && operation.op !== 'delete') continue;
      const files = tree.paths(operation.path);
      const within = [
        ...files,
        ...files.flatMap(foldersAbove).filter((folder) => folder.length > operation.path.length),
      ];
      for (const path of [operation.path, ...within]) {
        const deleted = operation.op === 'delete';
        const to = deleted ? (operation.redirect ?? null) : operation.to + path.slice(operation.path.length);
        departures.set(path, { by, to, deleted });
      }
    }
  }
  for (const departure of departures.values()) {
    const onward = departure.deleted && departure.to !== null ? departures.get(departure.to) : undefined;
    if (onward) departure.to = onward.to;
  }
  addEmptiedFolders(tree, departures);
  return departures;
}

function addEmptiedFolders(tree: Tree, departures: Map<string, Relocated>): void {
  const checked = new Set([...departures.values()].flatMap(({ to }) => (to === null ? [] : foldersAbove(to))));
  for (const [path, { by, to }] of [...departures]) {
    for (const folder of foldersAbove(path)) {
      if (checked.has(folder) || departures.has(folder)) continue;
      checked.add(folder);
      const isEmptied = tree.paths(folder).every((file) => departures.has(file));
      if (isEmptied) departures.set(folder, { by, to: (to !== null && folderOf(to)) || null, deleted: true });
    }
  }
}

/** The edits, by file, that keep every link true once these files have left. */
export function linkRepairs(tree: Tree, departures: Map<string, Relocated>): Map<string, Splice[]> {
  const affected = new Map<Link, Reference>();
  for (const [path, { deleted }] of departures) {
    for (const reference of tree.links.to(path)) affected.set(reference.link, reference);
    if (!deleted && tree.isRead(path))
      for (const link of tree.document(path).links) affected.set(link, { from: path, link });
  }

  const repairs = new Map<string, Splice[]>();
  for (const reference of affected.values()) {
    const { from, link } = reference;
    const source = departures.get(from);
    const resolved = tree.links.resolve(from, link);
    const target = resolved === null ? undefined : departures.get(resolved);
    const cause = target ?? source;
    if (!cause || source?.deleted) continue;
    if (target && (target.to === null || isNeedlessPointer(tree, reference, target))) {
      addTo(repairs, from, { ...withoutLink(tree, reference), by: cause.by });
      continue;
    }
    const text = tree.links.retarget(reference, source?.to ?? from, target?.to ?? undefined);
    const splice = { start: link.start, end: link.end, text, by: cause.by, followsMove: !cause.deleted };
    if (text !== link.target) addTo(repairs, from, splice);
  }
  return repairs;
}

/** A link to a merged file need not become a link to its own file, or a listing's second pointer to the survivor. */
function isNeedlessPointer(tree: Tree, reference: Reference, { deleted, to }: Relocated): boolean {
  if (!deleted || to === null) return false;
  const isListed = (): boolean => tree.links.to(to).some(({ from }) => from === reference.from);
  return to === reference.from || (pointerLine(tree, reference) !== null && isListed());
}

function withoutLink(tree: Tree, reference: Reference): Omit<Splice, 'by'> {
  const { link } = reference;
  const line = pointerLine(tree, reference);
  if (line) return { ...line, text: '' };
  // A bare path in front matter has no markup to lose; without its extension it is only a name.
  const isBare = link.whole.start === link.start;
  return { ...link.whole, text: isBare ? link.target.replace(/\.md$/, '') : link.label };
}

/** The line of a listing that does nothing but point to a file and say what it is. */
function pointerLine(tree: Tree, { from, link }: Reference): { start: number; end: number } | null {
  if (!listsFiles(from)) return null;
  const text = tree.text(from);
  const start = text.lastIndexOf('\n', link.whole.start) + 1;
  const end = text.indexOf('\n', link.whole.end) + 1;
  const opensWithLink = /^[ \t]*[-*+•|][^\p{L}[`]*$/u.test(text.slice(start, link.whole.start));
  const hasMore = /\]\(|\[\[|\.md`/.test(text.slice(link.whole.end, end));
  const indentAt = (offset: number): number => /^[ \t]*/.exec(text.slice(offset, offset + 80))?.[0].length ?? 0;
  return opensWithLink && !hasMore && indentAt(end) <= indentAt(start) ? { start, end } : null;
}

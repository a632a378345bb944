import { groupBy } from '../collections';
import { isEmptied, sectionOf } from '../desk/edits';
import { firstLineWithComments } from '../documents/noise';
import type { Span } from '../documents/types';
import { freePath, replaceSpan } from '../rules/edits';
import { archiving, pointerCuts } from '../rules/winnowing/archive';
import type { Operation } from '../tree/operations';
import { nameOf } from '../tree/paths';
import { type Desk, type LineEdit, type Page, sourceOf } from '../desk/desk';
import { cutsOf, withEmptiedHeadings } from '../rules/leftovers';
import type { PlacedFinding } from './types';

type Change = Pick<PlacedFinding, 'kind' | 'places' | 'edits' | 'add'>;

const MARKER = /^(\s*(?:[-*+]|\d+[.)]|#+)\s+)?(.*\S.*)$/gm;

/** All that carrying a finding out does to the root as it is on disk. */
export function operationsOf(desk: Desk, change: Change): Operation[] {
  const operations = [...groupBy(change.edits, ({ at }) => at.page)].flatMap(([page, edits]) =>
    isEmptied(page, edits, change) ? departure(desk, page, change) : rewrite(desk, page, edits, change),
  );
  const own = operations.filter((operation) => !isSuperfluous(operation, operations));
  if (!change.add) return own;
  const { path, heading: section, text } = change.add;
  return [...own, { op: 'append', path, section, text }];
}

/** A note's line leaves the index with it, unless the reader has said what becomes of that line. */
function isSuperfluous(operation: Operation, all: Operation[]): boolean {
  if (operation.op !== 'edit' || operation.text) return false;
  const { path, start, end } = operation;
  return all.some(
    (other) => other.op === 'edit' && other.path === path && other.text && other.start < end && start < other.end,
  );
}

function departure(desk: Desk, { path }: Page, { kind, places: [survivor] }: Change): Operation[] {
  const { tree, situation } = desk;
  const { layout } = situation;
  const cuts = pointerCuts({ tree, layout, isPinned: desk.isPinned.bind(desk) }, path);
  if (layout.archive && kind !== 'junk' && kind !== 'duplicate')
    return [...cuts, { op: 'move', path, to: freePath(tree, `${layout.archive.folder(tree)}/${nameOf(path)}`) }];
  const redirect = kind === 'duplicate' && survivor.page.path !== path && survivor.page.file.role === 'store';
  return [...cuts, { op: 'delete', path, ...(redirect && { redirect: survivor.page.path }) }];
}

function rewrite(desk: Desk, page: Page, edits: LineEdit[], { kind, add }: Change): Operation[] {
  const { tree, situation } = desk;
  const { archive, detailFile } = situation.layout;
  const { path, lines, document } = page;
  const inOrder = edits.toSorted((a, b) => a.at.start - b.at.start);
  const inBody = inOrder.filter(({ at }) => at.start >= (document.frontMatter?.end ?? 0));
  const details = kind === 'shorten' ? detailFile?.(tree) : undefined;
  const pointing = details && inBody.findLast(({ text }) => text && !/\]\(|^#|\|$/.test(text));
  const worded = inOrder.map((edit) => {
    if (page.file.keepsText && inBody.includes(edit)) return { ...edit, text: struck(edit) };
    return edit === pointing && details
      ? { ...edit, text: `${edit.text} ([details](${tree.links.href(path, details)}))` }
      : edit;
  });
  const removed: Span[] = worded.flatMap(({ at, text }) =>
    text ? [] : { start: lines.start(firstLineWithComments(lines, at.line)), end: at.end },
  );
  const originals = (details ? inOrder : kind === 'expired' ? inBody : []).map(({ at }) => at);
  const spared = add?.path === path ? add.heading : undefined;
  return [
    ...worded.flatMap(({ at, text }) => (text ? replaceSpan(path, at, `${text}\n`) : [])),
    ...cutsOf(path, page.text, withEmptiedHeadings(page.text, document, removed, spared)),
    ...originals.flatMap((at): Operation | [] => {
      const section = sectionOf(at);
      if (details)
        return {
          op: 'append',
          path: details,
          section,
          text: tree.links.carry(path, at, details),
          template: '# Details\n',
        };
      return archive ? archiving(tree, archive.folder(tree), path, { ...at, section }) : [];
    }),
  ];
}

/** A record that never loses text keeps the old words, struck through. */
function struck({ at, text }: LineEdit): string {
  const old = sourceOf(at).replace(
    MARKER,
    (_, marker: string | undefined, words: string) => `${marker ?? ''}~~${words.replaceAll('~~', '').trim()}~~`,
  );
  return text ? `${old}\n${text}` : old;
}

/** Whether two changes are alternatives. Unlike `Reservations`, this also counts two cuts of the same lines. */
export function collide(ours: Operation[], theirs: Operation[]): boolean {
  return ours.some((a) =>
    theirs.some((b) => {
      if (a.op === 'move' && b.op === 'move' && a.to === b.to) return true;
      if (isHeir(a, b) || isHeir(b, a)) return true;
      if (a.path !== b.path) return false;
      // Two cuts may both take the blank line between them.
      if (a.op === 'edit' && b.op === 'edit')
        return Math.min(a.end, b.end) - Math.max(a.start, b.start) > (a.text + b.text ? 0 : 1);
      return [a, b].some(({ op }) => op === 'delete' || op === 'move');
    }),
  );
}

function isHeir(leaving: Operation, other: Operation): boolean {
  return leaving.op === 'delete' && other.op === 'delete' && other.redirect === leaving.path;
}

import { shorten } from '@shared/wording';
import type { Statement } from '../../../documents/types';
import { replaceSpan } from '../../../rules/edits';
import type { RuleContext } from '../../../contract/types';
import type { Operation } from '../../../tree/operations';
import { isInside } from '../../../tree/paths';
import type { Tree } from '../../../tree/tree';
import { isLog, monthFiles } from '../daily/logs';
import { capitalised, indexOf, isArchived, readmeOf, type Store, storeFolder, STORES } from '../places';
import { isNewlyArchived, mendDeadPointers, pointersIn } from '../pointers';
import { liveEntries } from '../topical/entries';
import { statusOf } from '../topical/status';
import { descriptionOf, linkedByHand, pointer, titleOf } from '../writing';
import { leadsToDetail } from './move-detail';
import { SECTION_OF } from './sections';

/** With more unlisted entries than this, the index gets one pointer to the store's README instead. */
const MOST_POINTERS = 3;

export interface PointerChanges {
  operations: Operation[];
  added: number;
  removed: Statement[];
  updated: Statement[];
}

export interface Scope {
  /** Whether to add pointers, or only mend those that are there. */
  adds: boolean;
  /** Count on the store READMEs that a later rule will write. */
  foreseesReadmes?: boolean;
}

/** What makes the index point to everything, and to nothing that is gone. */
export function pointerChanges(context: RuleContext, scope: Scope): PointerChanges {
  const { tree } = context;
  const index = indexOf(tree);
  const mended = mendDeadPointers(context, index);
  const marked = archiveMarks(context, index);
  const linked = new Set([
    ...linkedByHand(tree, index),
    ...demotedLinks(tree, index),
    ...mended.flatMap(({ found }) => found ?? []),
  ]);
  const additions = (scope.adds ? ([...STORES, 'daily'] as const) : [])
    .map((store) => ({ store, lines: missingPointers(context, store, linked, scope) }))
    .filter(({ lines }) => lines.length > 0);
  const operations = [
    ...[...mended, ...marked].map(({ edit }) => edit),
    ...additions.map(({ store, lines }) => insertion(tree, store, lines.join('\n'))),
  ];
  return {
    operations,
    added: additions.flatMap(({ lines }) => lines).length,
    removed: mended.filter(({ action }) => action === 'removed').map(({ statement }) => statement),
    updated: [...mended.filter(({ action }) => action === 'updated'), ...marked].map(({ statement }) => statement),
  };
}

/** A pointer that was moved out is still reached, and does not come back. */
function demotedLinks(tree: Tree, index: string): string[] {
  const details = tree
    .document(index)
    .links.filter(leadsToDetail)
    .flatMap((link) => tree.links.resolve(index, link) ?? []);
  return details.flatMap((path) => [...linkedByHand(tree, path)]);
}

/** A pointer to what this run archives stays, and says so: under "Active projects" it would mislead. */
function archiveMarks(context: RuleContext, index: string): { statement: Statement; edit: Operation }[] {
  const { tree } = context;
  return pointersIn(tree, index).flatMap(({ statement, target }) => {
    if (!isNewlyArchived(tree, target) || !context.wasReviewed(statement)) return [];
    const word = statusOf(tree.document(target))?.word ?? 'archived';
    if ([statement.text, ...statement.headings].some((text) => text.toLowerCase().includes(word))) return [];
    return [{ statement, edit: replaceSpan(index, { start: statement.end, end: statement.end }, ` (${word})`) }];
  });
}

function missingPointers(context: RuleContext, store: Store | 'daily', linked: Set<string>, scope: Scope): string[] {
  const { tree } = context;
  const index = indexOf(tree);
  const readme = readmeOf(tree, storeFolder(tree, store));
  const toReadme =
    tree.has(readme) || scope.foreseesReadmes
      ? [pointer(tree, index, readme, store === 'daily' ? 'Daily logs' : `All ${store}`)]
      : [];
  if (store === 'daily')
    return linked.has(readme) || linked.has(storeFolder(tree, store)) || !monthFiles(tree).some(isLog) ? [] : toReadme;

  const unlisted = liveEntries(tree, store).filter(({ main }) => !linked.has(main));
  const hasWayIn = linked.has(readme) || linked.has(storeFolder(tree, store));
  if (!hasWayIn && unlisted.length > MOST_POINTERS) return toReadme;
  // If the index leads to the store's README, only an analysis that this run wrote gets a pointer of its own.
  const isWrittenUp = (path: string): boolean => store === 'analysis' && !context.disk.has(tree.originPath(path));
  return unlisted
    .filter(({ main }) => !hasWayIn || isWrittenUp(main))
    .map(({ main }) =>
      pointer(
        tree,
        index,
        main,
        titleOf(context, main),
        isWrittenUp(main) ? '' : shorten(descriptionOf(context, main), 60),
      ),
    );
}

/** After the store's last pointer, else under the heading that names the store, else in a new section. */
function insertion(tree: Tree, store: Store | 'daily', text: string): Operation {
  const path = indexOf(tree);
  const siblings = pointersIn(tree, path).filter(
    ({ statement, target, link }) =>
      target !== null &&
      isInside(storeFolder(tree, store), target) &&
      !isArchived(target) &&
      !statement.parents.length &&
      !leadsToDetail(link),
  );
  const last = siblings.at(-1)?.statement.extent;
  if (last) return replaceSpan(path, { start: last.end, end: last.end }, `${text}\n`);
  const { headings } = tree.document(path);
  const named = headings.filter((heading) => heading.level > 1 && SECTION_OF[store].test(heading.text));
  const section =
    named.find((heading) => heading.text.toLowerCase().includes(store)) ??
    (store === 'analysis' ? undefined : named[0]);
  return { op: 'append', path, section: section?.text ?? capitalised(store), text };
}

import { count, shorten } from '@shared/wording';
import { removeStatement } from '../../../rules/edits';
import type { Rule, RuleContext } from '../../../contract/types';
import type { Edit } from '../../../tree/operations';
import { capitalised, CATEGORY, isArchived, isSound, readmeOf, type Store, storeFolder, STORES } from '../places';
import { isNewlyArchived, mendDeadPointers, type Pointer, pointersIn } from '../pointers';
import { descriptionOf, linkedByHand, paragraphs, pointer, section, titleOf, touch, writeGenerated } from '../writing';
import { allEntries, type StoreEntry } from './entries';
import { statusOf } from './status';

/** A hook that only gives a status, and so is out of date once its entry is archived. */
const BARE_STATUS =
  /^\(?(?:|active|current|ongoing|in progress|open|superseded|completed?|done|abandoned|archived|inactive|departed)\)?\.?$/i;

/** Keeps each store's README a true listing. What its author lists stays theirs; the rest goes in a generated block. */
export const storeReadmes: Rule = {
  name: 'store-readmes',
  stage: 'topical',
  derived: true,
  *propose(context) {
    const { tree } = context;
    for (const store of STORES) {
      const path = readmeOf(tree, storeFolder(tree, store));
      if (tree.has(path) && !isSound(tree, path)) continue;
      const mended = mendDeadPointers(context, path);
      const outdated = pointersIn(tree, path).filter((each) => isOutdated(context, path, each));
      const listed = linkedByHand(tree, path);
      for (const { target } of outdated) listed.delete(target ?? '');
      for (const { found } of mended) if (found) listed.add(found);

      const unlisted = allEntries(tree, store).filter(({ main }) => !listed.has(main));
      const edits: Edit[] = [
        ...mended.map(({ edit }) => edit),
        ...outdated.map(({ statement }) => removeStatement(tree, path, statement)),
      ];
      const listing = writeGenerated(context, {
        ...headingOf(store),
        path,
        block: 'entries',
        body: listingOf(context, path, unlisted),
      });
      if (edits.length + listing.length === 0) continue;
      yield {
        kind: 'index',
        identity: [path],
        title: `${tree.has(path) ? 'Refresh' : 'Write'} the README of ${store}`,
        reason: `It should list every entry of the store, and nothing else.${mended.length ? ` ${count(mended.length, 'pointer')} led nowhere.` : ''}`,
        risk: 'safe',
        sources: [...mended, ...outdated].map(({ statement }) => tree.quote(path, statement)),
        operations: [...edits, ...(listing.length ? listing : touch(context, path))],
      };
    }
  },
};

function isOutdated(context: RuleContext, path: string, { target, hook, statement }: Pointer): boolean {
  const isRemovable = !statement.hasChildren && !context.isPinned(path, statement);
  return isNewlyArchived(context.tree, target) && BARE_STATUS.test(hook) && isRemovable;
}

function headingOf(store: Store): { title: string; description: string; purpose: string; tags: string[] } {
  return {
    title: capitalised(store),
    description: `Every entry in the ${store} store.`,
    purpose: 'index',
    tags: [CATEGORY[store], 'index'],
  };
}

function listingOf(context: RuleContext, readme: string, entries: StoreEntry[]): string {
  const line = ({ main, path, document }: StoreEntry): string => {
    const hook = (isArchived(path) && statusOf(document)?.word) || shorten(descriptionOf(context, main), 120);
    return pointer(context.tree, readme, main, titleOf(context, main), hook);
  };
  const live = entries.filter(({ path }) => !isArchived(path)).map(line);
  const archived = entries.filter(({ path }) => isArchived(path)).map(line);
  // Under someone's own last heading, the list would seem to belong to it.
  const hasSections = context.tree.document(readme).headings.some(({ level }) => level > 1);
  return paragraphs(hasSections ? section('Further entries', live) : live.join('\n'), section('Archive', archived));
}

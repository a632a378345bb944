import { dayField } from '../../../documents/fields';
import type { Document } from '../../../documents/types';
import { mergeDuplicates } from '../../../rules/merge-duplicates';
import type { Rule } from '../../../contract/types';
import { isSound, isWinnowsEntry, STORES } from '../places';
import { endOf } from './archive';
import { liveEntries } from './entries';
import { retentionOf } from './prune';

/** A copy in an entry that will expire or be archived must not be the one that survives. */
export const mergeStatements: Rule = {
  ...mergeDuplicates(({ disk, tree, today }) => {
    const entries = STORES.flatMap((store) => liveEntries(disk, store));
    const passing = entries.filter(
      (entry) => endOf(entry) !== undefined || retentionOf(entry.document).kind !== 'permanent',
    );
    const files = new Set(passing.flatMap((entry) => entry.files));
    // What was moved out of a listing today is not taken up again on the same day.
    const wasJustMoved = (document: Document): boolean =>
      isWinnowsEntry(document) && dayField(document, 'last-updated') === today;
    return (path) => files.has(tree.originPath(path)) || !isSound(tree, path) || wasJustMoved(tree.document(path));
  }),
  stage: 'topical',
};

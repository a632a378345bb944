import { mergeDuplicates } from '../../../rules/merge-duplicates';
import type { Rule } from '../../../rules/types';
import { isSound, STORES } from '../places';
import { endOf } from './archive';
import { liveEntries } from './entries';
import { retentionOf } from './prune';

/** A copy in an entry that will expire or be archived must not be the one that survives. */
export const mergeStatements: Rule = {
  ...mergeDuplicates(({ disk, tree }) => {
    const entries = STORES.flatMap((store) => liveEntries(disk, store));
    const passing = entries.filter(
      (entry) => endOf(entry) !== undefined || retentionOf(entry.document).kind !== 'permanent',
    );
    const files = new Set(passing.flatMap((entry) => entry.files));
    return (path) => files.has(tree.originPath(path)) || !isSound(tree, path);
  }),
  stage: 'topical',
};

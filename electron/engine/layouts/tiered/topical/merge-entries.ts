import { textField } from '../../../documents/fields';
import type { Rule, RuleContext } from '../../../contract/types';
import type { Tree } from '../../../tree/tree';
import { isSound, isWinnowsEntry } from '../places';
import { titleOf } from '../writing';
import { absorb } from './absorb';
import { endOf } from './archive';
import { clusters } from './clusters';
import { canLeave, createdOf, liveEntries, type StoreEntry } from './entries';
import { retentionOf } from './prune';
import { TWIN_TESTS } from './twins';

/** Merges entries that are one thing written twice. The oldest stays, with its doc-id, and takes in the others' text. */
export const mergeEntries: Rule = {
  name: 'merge-entries',
  stage: 'topical',
  *propose(context) {
    const { disk, tree, judgement } = context;
    for (const test of TWIN_TESTS) {
      // Compared as they are on disk, where merging their statements has not yet made them differ.
      const all = liveEntries(disk, test.store);
      const candidates = all.filter((entry) => isLasting(disk, entry) && tree.has(entry.main));
      for (const group of clusters(
        candidates,
        (entry) => test.words(entry),
        (a, b) => test.matches(a, b, judgement, all),
      )) {
        const byAge = group.toSorted((a, b) => birthOf(disk, a).localeCompare(birthOf(disk, b)));
        const survivor = byAge.find((entry) => !canBeAbsorbed(context, entry)) ?? byAge[0];
        const others = byAge
          .filter((entry) => entry !== survivor && canBeAbsorbed(context, entry))
          .map(({ main }) => main);
        if (!survivor || others.length === 0) continue;
        const { main } = survivor;
        const sections = others.map((path) => {
          const day = createdOf(tree, path);
          return {
            path,
            heading: `Merged from “${tree.document(path).title || titleOf(context, path)}”${day ? ` (${day})` : ''}`,
          };
        });
        yield {
          kind: 'merge',
          identity: [main, ...others.flatMap((path) => [path, disk.originHash(path)])],
          title: `Merge ${others.map((path) => `“${titleOf(context, path)}”`).join(' and ')} into “${titleOf(context, main)}”`,
          reason: `These entries ${test.claim}. ${main} stays and takes in the rest word for word; links lead to it afterwards.`,
          risk: 'review',
          sources: [main, ...others].map((path) => disk.quote(path)),
          operations: absorb(context, main, sections),
          tally: [{ group: test.store, action: 'merged', count: others.length }],
        };
      }
    }
  },
};

/** Whether an entry may be merged. One that will expire or be archived would take the merged text with it. */
function isLasting(disk: Tree, entry: StoreEntry): boolean {
  const { document, main } = entry;
  return (
    isSound(disk, main) && !isWinnowsEntry(document) && !endOf(entry) && retentionOf(document).kind === 'permanent'
  );
}

function canBeAbsorbed(context: RuleContext, entry: StoreEntry): boolean {
  return entry.files.length === 1 && canLeave(context.disk, entry) && !context.isPinned(entry.main);
}

/** Sorts oldest first. A UUID v7 opens with the time at which it was made. */
function birthOf(disk: Tree, { document, main }: StoreEntry): string {
  const [, high, low] = /^([\da-f]{8})-([\da-f]{4})-7/i.exec(textField(document, 'doc-id') ?? '') ?? [];
  return high && low ? new Date(parseInt(high + low, 16)).toISOString() : (createdOf(disk, main) ?? '9999');
}

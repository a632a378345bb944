import { count } from '@shared/wording';
import { groupBy } from '../../../collections';
import type { Rule } from '../../../contract/types';
import { compose } from '../../../tree/compose';
import type { Tree } from '../../../tree/tree';
import { moveDetail, worthMoving } from '../budget/move-detail';
import { bytesIn, type Passage, passagesIn } from '../../../rules/passages';
import { isSound, readmeOf, storeFolder, STORES } from '../places';
import { README_LIMIT } from '../thresholds';
import { blocksIn } from '../writing';

/** Moves the detail of an oversized store README into entries, largest section first, until it is a listing again. */
export const splitReadmes: Rule = {
  name: 'split-readmes',
  stage: 'topical',
  derived: true,
  *propose(context) {
    const { tree } = context;
    const limit = context.threshold(README_LIMIT);
    for (const store of STORES) {
      const path = readmeOf(tree, storeFolder(tree, store));
      if (!isSound(tree, path) || writtenSize(tree, path) <= limit) continue;
      const sections = [...groupBy(passagesIn(context, path), ({ section }) => section).values()];
      const moved: Passage[] = [];
      const operations = (): ReturnType<typeof moveDetail> => moveDetail(context, path, moved, () => store);
      for (const section of sections.sort((a, b) => bytesIn(b) - bytesIn(a))) {
        moved.push(...worthMoving(context, path, section, () => store));
        if (writtenSize(compose(tree, [{ id: 'trial', operations: operations() }]), path) <= limit * ROOM_TO_GROW)
          break;
      }
      if (moved.length === 0) continue;
      const created = operations().filter((operation) => !tree.has(operation.path)).length;
      yield {
        kind: 'split',
        identity: [path],
        title: `Move the detail of the ${store} README into entries`,
        reason: `It has ${count(tree.size(path), 'byte')}, and a store’s README should stay within ${limit.toLocaleString('en-US')}. The text moves word for word, and pointers take its place.`,
        risk: 'review',
        sources: moved.map((passage) => tree.quote(path, passage)),
        operations: operations(),
        tally: [{ group: store, action: 'created', count: created }],
      };
    }
  },
};

/** The share of the limit to get down to, so that next week's few lines don't bring the split back. */
const ROOM_TO_GROW = 0.75;

/** A generated listing is not detail, and cannot be moved. */
function writtenSize(tree: Tree, path: string): number {
  const generated = blocksIn(tree, path).map(({ start, end }) => tree.text(path).slice(start, end));
  return tree.size(path) - Buffer.byteLength(generated.join(''));
}

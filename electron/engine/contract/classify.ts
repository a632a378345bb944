import { isSelf } from '../tree/common-names';
import type { Tree } from '../tree/tree';
import type { FileClass } from './files';
import type { Layout } from './types';

/** The layout classifies the files in its root. Instruction files outside it are classified alike for all layouts. */
export function classOf(layout: Layout, tree: Tree, path: string): FileClass | null {
  if (!tree.isOutside(path)) return layout.classify(tree, path);
  const { loads } = tree.surroundings.instructions.find((file) => file.path === path) ?? {};
  return {
    ...{ role: 'identity', store: 'instructions', isOutside: true, retired: loads === 'no' },
    ...(isSelf(path) && { describes: 'agent' }),
  };
}

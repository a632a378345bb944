import type { Tree } from '../tree/tree';
import type { FileClass, Layout } from './types';

const INSTRUCTIONS: FileClass = { role: 'identity', store: 'instructions' };

/** A layout knows only its root. What the agent loads from elsewhere is the same in all of them. */
export function classOf(layout: Layout, tree: Tree, path: string): FileClass | null {
  return tree.isOutside(path) ? INSTRUCTIONS : layout.classify(tree, path);
}

import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { LayoutName } from '@shared/plan';
import type { RootListing } from '@shared/review';
import { subfolders } from '../../adapters/agents/folders';
import { layoutByPlace } from '../../adapters/agents/installation';
import { nameOfRoot, titleOf } from '../../adapters/agents/titles';
import { probeOf } from '../../adapters/disk/probe';
import { isOrdinary } from '../../adapters/disk/snapshot';
import type { Layout } from '../../engine/contract/types';
import { detectLayout, layoutNamed, NO_SIGNS } from '../../engine/layouts/registry';

const SEARCH_DEPTH = 3;
const MOST_FOLDERS_SEARCHED = 2000;

/** Undefined for a folder that is no root. */
export function layoutAt(root: string): Layout | undefined {
  return detectLayout(probeOf(root), layoutByPlace(root));
}

export function listingOf(root: string): RootListing | undefined {
  const layout = layoutAt(root)?.name;
  return layout && { root, name: nameOfRoot(root), title: titleOf(root, layout), layout };
}

/** The layout to plan by. Halts where `name` would damage the memory of an agent that has a layout of its own. */
export function maintainableLayoutOf(root: string, name?: LayoutName): Layout {
  // Both such agents keep their memory in this folder of their home.
  const owner = name && (layoutAt(root) ?? layoutAt(path.join(root, 'memories')));
  if (!owner?.exclusive || owner.name === name) return layoutOf(root, name);
  const { agent, harm } = owner.exclusive;
  throw new WinnowError(
    'halted',
    `${root} holds the memory of ${agent}. ${harm}, so the rules of the ${name} layout would damage it. Nothing was written. Plan again without --layout.`,
  );
}

/** The layout of a root. Halts when the folder is none, naming the roots inside it if there are any. */
export function layoutOf(root: string, name?: LayoutName): Layout {
  const layout = name ? layoutNamed(name) : layoutAt(root);
  if (layout) return layout;
  const roots = rootsWithin(root).map((listing) => listing.root);
  if (roots.length === 0) {
    throw new WinnowError(
      'halted',
      `${root} has no memory layout that Winnow knows: ${NO_SIGNS}. Open the agent's own folder.`,
    );
  }
  const holds =
    roots.length > 1 ? 'holds several agents, and a run maintains one' : 'is not a root itself, but holds one';
  throw new WinnowError('halted', `${root} ${holds}. Choose from: ${roots.join(', ')}`, roots);
}

/** The outermost roots below a folder. */
function rootsWithin(folder: string): RootListing[] {
  const found: RootListing[] = [];
  let level = [folder];
  for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
    const children = level.flatMap((each) => subfolders(each, isOrdinary)).slice(0, MOST_FOLDERS_SEARCHED);
    level = children.filter((child) => {
      const listing = listingOf(child);
      if (listing) found.push(listing);
      return !listing;
    });
  }
  return found;
}

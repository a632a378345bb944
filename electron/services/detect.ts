import { WinnowError } from '@shared/errors';
import type { LayoutName } from '@shared/plan';
import type { RootListing } from '@shared/review';
import { subfolders } from '../adapters/agents/folders';
import { unsupportedAgentAt } from '../adapters/agents/unsupported';
import { nameOfRoot, titleOf } from '../adapters/agents/titles';
import { probeOf } from '../adapters/disk/probe';
import { isOrdinary } from '../adapters/disk/snapshot';
import { detectLayout, layoutNamed } from '../engine/layouts/registry';
import type { Layout } from '../engine/layouts/types';

const SEARCH_DEPTH = 3;
const MOST_FOLDERS_SEARCHED = 2000;

export function listingOf(root: string): RootListing | undefined {
  const layout = detectLayout(probeOf(root));
  return layout && !unsupportedAgentAt(root)
    ? { root, name: nameOfRoot(root), title: titleOf(root, layout.name), layout: layout.name }
    : undefined;
}

/** The layout to plan by. Halts for another agent's memory whatever `name` says, while its history stays open. */
export function maintainableLayoutOf(root: string, name?: LayoutName): Layout {
  const agent = unsupportedAgentAt(root);
  if (!agent) return layoutOf(root, name);
  throw new WinnowError(
    'halted',
    `${root} holds the memory of ${agent.name}, which Winnow does not support yet. ${agent.harm}, so another layout's rules would damage it. Nothing was written. "winnow undo" still takes back an earlier run there.`,
  );
}

/** The layout of a root. Halts when the folder is none, naming the roots inside it if there are any. */
export function layoutOf(root: string, name?: LayoutName): Layout {
  const layout = name ? layoutNamed(name) : detectLayout(probeOf(root));
  if (layout) return layout;
  const roots = rootsWithin(root).map((listing) => listing.root);
  if (roots.length === 0) {
    const signs = 'it has no MEMORY.md with notes beside it, and no memory/, core/ or impressions/ folder';
    throw new WinnowError(
      'halted',
      `${root} has no memory layout that Winnow knows: ${signs}. Open the agent's own folder.`,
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

import type { Discovery, RootListing } from '@shared/review';
import { realFolderOf } from '../../adapters/agents/folders';
import { toldApart } from '../../adapters/agents/titles';
import { usualPlaces } from '../../adapters/agents/usual-places';
import { recentRoots } from '../../adapters/state/recent-roots';
import { unique } from '../../engine/collections';
import { layoutOf, listingOf } from '../workspace/detect';
import { type Environment, workspaceAt } from '../workspace/workspace';
import { isSampleCopy } from './samples';

/** The roots that were opened before, then those in the agents' usual places, and last the samples. */
export function discoverRoots(home: string): Discovery {
  const { candidates, lookedIn, problems } = usualPlaces();
  const folders = unique([...recentRoots(home), ...candidates].flatMap((folder) => realFolderOf(folder) ?? []));
  const listings = toldApart(folders.flatMap((folder) => listingOf(folder) ?? []));
  const samples = listings.filter(({ root }) => isSampleCopy(home, root));
  const own = listings.filter((listing) => !samples.includes(listing));
  return { roots: [...own, ...samples.map((sample) => ({ ...sample, isSample: true }))], lookedIn, problems };
}

/** Halts on a folder that is no root. */
export function namedRoots(folders: string[], environment: Environment): RootListing[] {
  const named = new Set(folders.map((folder) => workspaceAt(folder, environment).root));
  const listing = (root: string): RootListing =>
    listingOf(root) ?? { root, name: root, title: root, layout: layoutOf(root).name };
  return toldApart(Array.from(named, listing));
}

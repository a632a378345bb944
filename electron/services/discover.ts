import type { Discovery } from '@shared/review';
import { realFolderOf } from '../adapters/agents/folders';
import { toldApart } from '../adapters/agents/titles';
import { usualPlaces } from '../adapters/agents/usual-places';
import { recentRoots } from '../adapters/state/recent-roots';
import { unique } from '../engine/collections';
import { listingOf } from './detect';

/** The roots that were opened before, then those in the agents' usual places. */
export function discoverRoots(home: string): Discovery {
  const { candidates, lookedIn, problems } = usualPlaces();
  const folders = unique([...recentRoots(home), ...candidates].flatMap((folder) => realFolderOf(folder) ?? []));
  return { roots: toldApart(folders.flatMap((folder) => listingOf(folder) ?? [])), lookedIn, problems };
}

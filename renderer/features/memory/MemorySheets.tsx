import type { ReactNode } from 'react';
import { type Screen, useNavigation } from '../../state/navigation';
import { useReview } from '../../state/review';
import { DecisionBar } from '../review/DecisionBar';
import { useAsking } from '../by-hand/changeMemory';
import { EditSheet } from '../by-hand/EditSheet';
import { FileSheet } from './FileSheet';
import { MoveSheet } from '../by-hand/MoveSheet';

/** They offer changes by hand, and have no footer of their own. */
const WITHOUT_FOOTER: Screen[] = ['budget', 'findings', 'graph'];

/** The way to Apply, once the person has queued a change on a screen that has none. */
export function QueuedBar(): ReactNode {
  const review = useReview((state) => state.review);
  const isWanted = useNavigation(({ screen }) => WITHOUT_FOOTER.includes(screen));
  return isWanted && review?.plan.proposals.some(({ byHand }) => byHand) && <DecisionBar review={review} />;
}

export function MemorySheets({ root }: { root: string }): ReactNode {
  const place = useNavigation((state) => state.source);
  const asking = useAsking((state) => state.asking);
  return (
    <>
      {place && <FileSheet key={`${place.path}:${place.line}`} root={root} place={place} />}
      {asking && 'edit' in asking && <EditSheet root={root} shown={asking.edit} />}
      {asking && 'move' in asking && <MoveSheet root={root} places={asking.move} />}
    </>
  );
}

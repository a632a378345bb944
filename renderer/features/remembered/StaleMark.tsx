import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReview } from '../../state/review';
import { Badge } from '../../ui/Badge';

/** Marks a proposal or contradiction that a change on disk has replanned, until it is decided. */
export function StaleMark({ id }: { id: string }): ReactNode {
  const isStale = useReview((state) => state.review?.stale.includes(id));
  if (!isStale) return null;
  return (
    <Badge tone="warning" icon={RefreshCw}>
      Changed on disk
    </Badge>
  );
}

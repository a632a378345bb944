import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReview } from '../../state/review';
import { Badge } from '../../ui/Badge';

const LABEL = 'Changed on disk';

/** Marks proposals or contradictions that a change on disk has replanned, until they are decided. */
export function StaleMark({ rows, compact }: { rows: { id: string }[]; compact?: boolean }): ReactNode {
  const stale = new Set(useReview((state) => state.review?.stale));
  if (!rows.some(({ id }) => stale.has(id))) return null;
  if (compact) return <RefreshCw data-tone="warning" role="img" aria-label={LABEL} />;
  return (
    <Badge tone="warning" icon={RefreshCw}>
      {LABEL}
    </Badge>
  );
}

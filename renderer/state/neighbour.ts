import type { Review } from '@shared/review';
import type { Grouping, ProposalFilter } from './navigation';
import { grouped, matching, rowsOf, type Stop } from './proposalRows';

interface View {
  filter: ProposalFilter;
  grouping: Grouping;
}

function stopsOf(review: Review, { filter, grouping }: View, focus: string | null): Stop[] {
  return rowsOf(grouped(matching(review, filter), grouping), new Set(), focus).filter((row) => row.type !== 'heading');
}

/** The row that stood next below one that has gone, as the list shows them, or else next above it. */
export function neighbourOf(gone: string, before: Review, after: Review, view: View): string | null {
  const stops = stopsOf(before, view, gone);
  const position = stops.findIndex(({ key }) => key === gone);
  const listed = new Set(matching(after, view.filter).map(({ id }) => id));
  const keys = new Set(stopsOf(after, view, null).map(({ key }) => key));
  for (const { key, proposals } of [...stops.slice(position + 1), ...stops.slice(0, Math.max(0, position)).reverse()]) {
    // A bundle that has become too small leaves its members as rows.
    const left = keys.has(key) ? key : proposals.find(({ id }) => listed.has(id))?.id;
    if (left) return left;
  }
  return null;
}

import type { Place, Plan, Proposal } from '@shared/plan';

/** The person's own change that takes in all of these places. */
export function queuedAt({ proposals }: Plan, places: Place[]): Proposal | undefined {
  const isIn = ({ sources, byHand }: Proposal, { path, line, endLine }: Place): boolean =>
    line === 0
      ? Boolean(byHand?.wholeFiles.includes(path))
      : sources.some((source) => source.path === path && source.line <= line && endLine <= source.endLine);
  const isQueued = (proposal: Proposal): boolean => places.every((place) => isIn(proposal, place));
  return places.length > 0 ? proposals.find((each) => each.byHand && isQueued(each)) : undefined;
}

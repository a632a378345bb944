import type { Contradiction, Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import type { RunSummary } from '@shared/runs';
import { openContradictions, takesVerdict, waitingProposals as waitingIn } from '@shared/waiting';

export { openContradictions, takesVerdict };

export type ProposalStatus = 'waiting' | 'approved' | 'held' | 'rejected' | 'deferred' | 'blocked';

/** Computes once per reply, so that a selector which every row calls stays cheap. */
function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export const waitingProposals: (review: Review) => Proposal[] = oncePer(waitingIn);

const verdictsIn = oncePer((verdicts: Review['decisions']['verdicts']) => new Map(Object.entries(verdicts)));
const heldIds = oncePer((held: Review['outcome']['held']) => new Set(held.map(({ id }) => id)));
const openById = oncePer((review: Review) => new Map(openContradictions(review).map((row) => [row.id, row])));

export function statusOf(proposal: Proposal, { decisions, outcome }: Review): ProposalStatus {
  const verdict = verdictsIn(decisions.verdicts).get(proposal.id);
  if (proposal.blocked) return 'blocked';
  if (verdict === 'reject') return 'rejected';
  if (verdict === 'defer') return 'deferred';
  if (verdict !== 'approve' && !proposal.answers) return 'waiting';
  return heldIds(outcome.held).has(proposal.id) ? 'held' : 'approved';
}

/** What one approval of many takes: nothing that the reader calls arguable, and the first of any alternatives. */
export function approvableTogether(proposals: Proposal[]): Proposal[] {
  const chosen = new Set<string>();
  return proposals.filter(({ id, sure, alternatives }) => {
    if (sure === false || alternatives?.some((other) => chosen.has(other))) return false;
    if (alternatives) chosen.add(id);
    return true;
  });
}

export function isSafe(proposal: Proposal): boolean {
  return proposal.risk === 'safe' && proposal.sure !== false && takesVerdict(proposal);
}

export function holdersOf(proposal: Proposal, review: Review): Contradiction[] {
  return proposal.heldBy.flatMap((id) => openById(review).get(id) ?? []);
}

export function hasNothingToDo({ plan }: Review): boolean {
  return plan.proposals.length === 0 && plan.contradictions.every(({ confidence }) => confidence === 'possible');
}

export function canApply({ outcome }: Review): boolean {
  return outcome.applied.length > 0 || outcome.remembered > 0;
}

export function latestUndoable(history: RunSummary[]): RunSummary | undefined {
  return history.find(({ kind, undone }) => kind === 'apply' && !undone);
}

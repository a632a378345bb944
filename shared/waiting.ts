import type { Contradiction, Proposal } from './plan';
import type { Review } from './review';

type Decided = Pick<Review, 'plan' | 'decisions'>;

export function takesVerdict(proposal: Proposal): boolean {
  return !proposal.answers && !proposal.blocked;
}

export function waitingProposals({ plan, decisions }: Decided): Proposal[] {
  const decided = new Set(Object.keys(decisions.verdicts));
  return plan.proposals.filter((proposal) => takesVerdict(proposal) && !decided.has(proposal.id));
}

/** The likely contradictions that have no answer, and so hold work back. */
export function openContradictions({ plan, decisions }: Decided): Contradiction[] {
  return plan.contradictions.filter(({ id, confidence }) => confidence === 'likely' && !decisions.answers[id]);
}

import { type Finding, type Place, placesOf, type Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { goTo, showContradiction, showProposal } from '../../state/navigation';
import { statusOf } from '../../state/selectors';
import type { Tone } from '../../ui/tone';
import { FINDING_KINDS, placesOfFinding } from '../findings/kinds';
import { KINDS } from '../../ui/proposalKinds';

/** Something that is proposed, found or queued at some lines. */
export interface Mark extends Place {
  id: string;
  label: string;
  tone: Tone;
  detail: string;
  /** The person has asked for these lines to go. */
  isLeaving?: boolean;
  open: () => void;
}

const BY_HAND: Partial<Record<Proposal['kind'], string>> = { prune: 'Removed', archive: 'Finished', move: 'Moved' };

export function overlaps(a: Place, b: Place): boolean {
  return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}

function ofProposal(proposal: Proposal, review: Review): Mark[] {
  const { id, kind, title, byHand, sources } = proposal;
  const status = statusOf(proposal, review);
  if (status === 'rejected') return [];
  const mark: Omit<Mark, keyof Place> = {
    ...{ id, detail: title, open: () => showProposal(id) },
    label: byHand ? (BY_HAND[kind] ?? 'Edited') : `${KINDS[kind].label}${status === 'approved' ? ', approved' : '?'}`,
    tone: status === 'approved' ? 'success' : 'info',
    isLeaving: byHand !== undefined && kind in BY_HAND,
  };
  return sources.map(({ path, line, endLine }) => ({ ...mark, path, line, endLine }));
}

export function overruledMark(place: Place): Mark {
  const detail = 'A note has told the agent to change this. It does so when it next updates its memory.';
  return {
    ...place,
    id: `overruled ${place.line}`,
    label: 'Corrected by a note',
    tone: 'success',
    detail,
    isLeaving: true,
    open: () => goTo('history'),
  };
}

export function marksIn(review: Review, findings: Finding[]): Mark[] {
  const { proposals, contradictions } = review.plan;
  const open = contradictions.filter(({ id }) => !review.decisions.answers[id]);
  return [
    ...proposals.filter(({ byHand }) => byHand).flatMap((proposal) => ofProposal(proposal, review)),
    ...open.flatMap((row) =>
      placesOf(row).map(({ path, line, endLine }): Mark => {
        const label = row.confidence === 'likely' ? 'Contradiction' : 'Possible contradiction';
        return {
          id: row.id,
          path,
          line,
          endLine,
          label,
          tone: 'warning',
          detail: row.nature,
          open: () => showContradiction(row.id),
        };
      }),
    ),
    ...findings.flatMap((finding, index) => {
      const { label, tone } = FINDING_KINDS[finding.kind];
      const mark = { id: String(index), label, tone, detail: finding.message, open: () => goTo('findings') };
      return placesOfFinding(finding).map((place) => ({ ...mark, ...place }));
    }),
    ...proposals.filter(({ byHand }) => !byHand).flatMap((proposal) => ofProposal(proposal, review)),
  ];
}

/** Each once, however many of its lines there are. */
export function distinct(marks: Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [mark.id, mark])).values()];
}

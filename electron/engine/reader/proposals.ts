import type { Decisions } from '@shared/decisions';
import type { ProposalKind } from '@shared/plan';
import { count, shorten } from '@shared/wording';
import { unique } from '../collections';
import type { Draft } from '../contract/draft';
import { instructionsAmong } from '../desk/edits';
import { plainText } from '../documents/inline';
import { fingerprint } from '../fingerprint';
import type { RuleContext } from '../contract/types';
import type { Operation } from '../tree/operations';
import { collide, operationsOf } from './changes';
import { type Desk, overlap, quoteOf, statementsIn, type Stretch } from '../desk/desk';
import type { PlacedFinding } from './types';

/** A finding that is a proposal. */
export interface Offer {
  id: string;
  draft: Draft;
  /** The statements that it takes out of long-term memory. */
  leaving: string[];
  /** The copy that a merge keeps. */
  survivor?: Stretch;
  rivals: Offer[];
}

/**
 * The note that records a finding as carried out. Without it an addition would be offered again, since its source lines
 * stay.
 */
export const doneNote = (subject: string): string => `reader:${subject}`;

const words = (text: string): string => `“${shorten(plainText(text.replace(/^\s*(?:[-*+]|#+) /gm, '')))}”`;
const named = (stretch: Stretch): string => (stretch.isFile ? stretch.page.path : words(quoteOf(stretch).text));

function headline(
  { kind, places, edits, add }: PlacedFinding,
  isArchived: boolean,
): [ProposalKind, action: string, title: string] {
  const first = named(places[0]) + (places.length > 1 ? ` and ${places.length - 1} more` : '');
  const [edit] = edits;
  switch (kind) {
    case 'duplicate':
      return ['merge', 'merged', `Merge ${count(places.length, 'copy', 'copies')} of ${named(places[0])}`];
    case 'durable':
      return ['add', 'added', `Add ${words(add?.text ?? edit?.text ?? '')}`];
    case 'shorten':
      return ['summarize', 'summarized', `Shorten ${first}`];
    case 'expired':
    case 'junk': {
      const verb = edits.some(({ text }) => text) ? 'Trim' : isArchived ? 'Archive' : 'Remove';
      return isArchived ? ['archive', 'archived', `${verb} ${first}`] : ['prune', 'pruned', `${verb} ${first}`];
    }
    case 'contradiction':
    case 'insight':
      return ['correct', 'corrected', `Correct ${edit ? named(edit.at) : first}`];
  }
}

export function offerOf(desk: Desk, finding: PlacedFinding, subject: string): Offer {
  const { why, places, evidence, edits, add } = finding;
  const operations = operationsOf(desk, finding);
  const keptIn = operations.flatMap((each) =>
    each.op === 'move' ? each.to : each.op === 'append' && each.template ? each.path : [],
  );
  const [kind, action, title] = headline(finding, finding.kind === 'expired' && keptIn.length > 0);
  const instructions = instructionsAmong(finding);
  const unplaced = edits.map(({ at }) => at).filter((at) => !places.some((place) => overlap(place, at)));
  const wording = [...edits.map(({ text }) => text), ...(add ? [add.path, add.heading ?? '', add.text] : [])];
  const draft: Draft = {
    ...{ kind, title, operations, wording, instructions },
    identity: ['reader', subject],
    reason: [
      why,
      keptIn.length ? `The original moves word for word to ${unique(keptIn).join(' and ')}.` : '',
      instructions.length
        ? `This edits ${instructions.map((path) => desk.tree.shownPath(path)).join(' and ')}, which instructs the agent.`
        : '',
    ]
      .filter(Boolean)
      .join(' '),
    risk: 'review',
    sources: places.map(quoteOf),
    found: {
      foundBy: 'reader',
      sure: finding.sure && instructions.length === 0,
      evidence: [...unplaced, ...evidence].map(quoteOf),
    },
    remember: { [doneNote(subject)]: desk.situation.today },
    tally: [{ group: (add ? desk.page(add.path) : edits[0]?.at.page)?.file.store ?? 'memory', action, count: 1 }],
  };
  const leaving = edits.flatMap(({ at }) => statementsIn(at).map(({ text }) => text));
  const survivor = finding.kind === 'duplicate' ? places[0] : undefined;
  return { id: fingerprint(kind, ...draft.identity, ...wording), draft, leaving, survivor, rivals: [] };
}

/** Two merges may each remove the copy that the other keeps, without sharing an edit. */
export function noteRivals(offers: Offer[]): void {
  const removesSurvivor = (offer: Offer, { survivor: kept }: Offer): boolean => {
    return Boolean(
      kept &&
      offer.draft.kind === 'merge' &&
      collide(offer.draft.operations, [
        { op: 'edit', path: kept.page.path, start: kept.start, end: kept.end, text: '' },
      ]),
    );
  };
  offers.forEach((offer, index) => {
    for (const other of offers.slice(0, index)) {
      if (
        !collide(offer.draft.operations, other.draft.operations) &&
        !removesSurvivor(offer, other) &&
        !removesSurvivor(other, offer)
      )
        continue;
      offer.rivals.push(other);
      other.rivals.push(offer);
    }
  });
}

/** The offers as the decisions leave them. `answered` is what the answers to contradictions write. */
export function* offered(
  offers: Offer[],
  verdicts: Decisions['verdicts'],
  answered: Operation[],
  context: RuleContext,
): Iterable<Draft> {
  const open = new Set(offers.filter(({ draft }) => !context.wasRejected(draft)));
  const isApproved = ({ id }: Offer): boolean => verdicts[id] === 'approve';
  const isOverruled = ({ draft }: Offer): boolean => collide(draft.operations, answered);
  // Among alternatives the approved one wins. If none is approved, the forecast assumes the first that the reader is
  // sure of.
  const expected = new Set<Offer>();
  const likely = [...open].filter(({ id, draft }) => draft.found?.sure && verdicts[id] !== 'reject');
  for (const offer of [...[...open].filter(isApproved), ...likely])
    if (!isOverruled(offer) && !offer.rivals.some((rival) => expected.has(rival))) expected.add(offer);

  for (const offer of open) {
    const { draft, leaving } = offer;
    const rivals = offer.rivals.filter((rival) => open.has(rival));
    const winner = rivals.find((rival) => expected.has(rival) && isApproved(rival));
    const byRival = winner && `You approved an alternative for the same lines: ${context.mask(winner.draft.title)}.`;
    yield {
      ...draft,
      found: { ...draft.found, ...(rivals.length > 0 && { alternatives: rivals.map(({ id }) => id) }) },
      remember: { ...draft.remember, ...context.layout.archive?.remember?.(leaving, context) },
      standsBy: !expected.has(offer),
      blocked: isOverruled(offer) ? 'Your answer to a contradiction changes the same lines.' : byRival,
    };
  }
}

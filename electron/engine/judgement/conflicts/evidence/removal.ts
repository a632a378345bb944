import type { Claim } from '../../claims/claims';
import { totalWeight, weightOf, type Token } from '../../../text/tokens';
import { PARTING, STAND_INS } from '../../../text/lexicon';
import { cachedByText } from '../../../text/cache';
import { skipsOnce } from '../guards';
import { NO_LONGER, stateOf } from '../state-rules';
import { coverage, hasTopic, knows, phraseFrom, rarityOf, type Opposer, type View } from './views';

const QUESTION_WORD = /^(?:who|what|how|why|where)$/i;

const isParting = cachedByText((word) => PARTING.test(word));

/** "Was dropped" and "we dropped" say that something ended. "A dropped frame" and "works offline" do not. */
function isPredicate({ body }: Claim, word: Token): boolean {
  if (word.shape !== 'word') return true;
  const before = body.slice(0, body.indexOf(word));
  if (before.some(({ text }) => QUESTION_WORD.test(text)) || /^(?:an?|the)$/i.test(before.at(-1)?.text ?? ''))
    return false;
  return before.length <= 3 || before.slice(-3).some(({ kind, norm }) => kind === 'copula' || norm === 'has');
}

/** The word by which a clause says that something is no more. */
function ending(claim: Claim): Token | null {
  const { negation, body, state } = claim;
  if (state && stateOf(claim) === 'off') return isPredicate(claim, state.token) ? state.token : null;
  if (negation) return NO_LONGER.test(negation.text) ? negation : null;
  const parting = body.find((token) => isParting(token.text));
  // "Tickets are sold" is a habit.
  const isHabit = !parting?.cue.state && body.some(({ kind, cue }) => kind === 'copula' && !cue.past);
  return parting && !isHabit && isPredicate(claim, parting) ? parting : null;
}

/** What a clause says has ended: its object if it has one, else its subject, else what its statement opened with. */
function endedThing({ body, key, lead }: Claim, end: Token): Token[] {
  const at = body.indexOf(end);
  const own = (words: Token[]): Token[] => words.filter(({ norm }) => !STAND_INS.has(norm));
  const object = own(phraseFrom(body, at + 1, 1));
  const before = body.slice(body.findLastIndex(({ text }, index) => index < at && text === '把') + 1, at);
  const subject = own(phraseFrom(before, Number(before[0]?.kind === 'relation'), 1));
  if (end.kind === 'negation' && !object.some(({ name }) => name)) return [...subject, ...object];
  if (object.length > 0) return object;
  return subject.length > 0 ? subject : own(key.length > 0 ? key : lead);
}

/** "They have left", under a heading, is said of whom the heading names. These are the other's words for them. */
function headingOf({ reading }: View, kept: View): Token[] {
  const terms = reading.context.labels.findLast((label) => label.terms.length > 0)?.terms ?? [];
  if (!/^(?:they|he|she|it|他们?|她|它)$/i.test(reading.tokens[0]?.text ?? '')) return [];
  const words = kept.claim.body.filter(({ norm }) => terms.includes(norm));
  return words.length === terms.length && words.some(({ name }) => name) ? words : [];
}

function isInUse({ claim, reading }: View): boolean {
  if (claim.negation || (claim.tense !== 'present' && stateOf(claim) !== 'on')) return false;
  if (reading.context.status?.cue.state === 'off') return false;
  return !reading.claims.some((clause) => stateOf(clause) === 'off' || clause.former.length > 0 || ending(clause));
}

/** Gone in one, and still in use in the other. */
export const removed: Opposer = (gone, kept) => {
  const end = ending(gone.claim);
  if (!end || gone.claim.qualifiers.has('conditional') || !isInUse(kept) || skipsOnce(gone, kept.claim)) return null;
  const thing = [endedThing(gone.claim, end), headingOf(gone, kept)].find((words) =>
    words.some((word) => hasTopic(kept.claim.terms, word)),
  );
  if (!thing) return null;
  const b = kept.claim.terms.filter((term) => hasTopic(thing, term));
  const known = coverage(thing, kept.reading);
  // Without capitals, a name shows by being the value of a key.
  const isValue = kept.reading.claims[0]?.answersKey === true && !b.some((term) => kept.claim.key.includes(term));
  const named =
    thing.some((word) => word.name && knows(kept.reading, word)) ||
    (isValue && b[0]?.shape === 'character' && totalWeight(b) >= 1);
  const plain = end.kind === 'negation' || end.cue.state === 'off';
  if (!plain && !named) return null;
  const running = stateOf(kept.claim) === 'on' || kept.reading.tokens[0]?.cue.state === 'done';
  const rarest = Math.max(...b.map((word) => rarityOf(word, kept.reading) / weightOf(word)));
  const strength = (known === 1 ? (named ? 1.2 * rarest : 0) : known * 1.5 - 1.5) + (running ? 0.7 : 0);
  return { kind: 'removed', a: [end], b, strength, named: named && known === 1 };
};

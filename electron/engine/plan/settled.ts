import type { Answer } from '@shared/decisions';
import { fingerprint } from '../fingerprint';
import { narrowedTo } from '../judgement/contradictions/explain';
import { type Assertion, type Contradiction, type Entry, entriesOf, isEditable, opponentsIn } from '../judgement/types';
import { losersOf } from '../rules/corrections/correction';
import { nameOf } from '../tree/paths';
import { type Ledger, ledgerKey, marksIn } from '../contract/ledger';

// An answer is remembered by marks: its row's id, and either the fact with its values or each line that it overruled.

/** Paths are left out, so that an answer outlasts the folding or archiving of a file. */
export function idOf(entries: Entry[]): string {
  return fingerprint('contradiction', ...entries.map(({ statement }) => statement.key).sort());
}

function compatibleMark({ fact, sides }: Contradiction): string {
  return fingerprint('compatible', fact, ...sides.map(({ entry }) => entry.claim.value).sort());
}

/** A record is overruled as of its day, so that a later one with the same value is asked about. */
function overruledMark({ claim, statement, kind, file }: Assertion): string {
  const name = nameOf(file.path);
  return fingerprint('overruled', name, claim.value, ...claim.terms, kind === 'record' ? statement.key : '');
}

/** The ledger's key for an answer that leaves lines which still disagree. */
export function answerKey(id: string, contradiction: Contradiction, answer: Answer): string {
  // A person's wording may give yet another value than the side that they kept.
  const against = answer.text ? entriesOf(...contradiction.sides) : losersOf(contradiction, answer);
  const overruled = against.filter((entry) => !isEditable(entry));
  const marks = answer.choice === 'both' ? [compatibleMark(contradiction)] : overruled.map(overruledMark);
  return ledgerKey.answered(id, ...marks);
}

/** Gives a contradiction without the sides that earlier answers have overruled, if two are left. */
export function createUnsettledPart(ledger: Ledger): (whole: Contradiction, id: string) => Contradiction | undefined {
  const marks = marksIn(ledger);
  return (whole, id) => {
    if (marks.size === 0) return whole;
    const isAnsweredPair = whole.sides.length === 2 && opponentsIn(whole).some((pair) => marks.has(idOf(pair)));
    if (marks.has(id) || marks.has(compatibleMark(whole)) || isAnsweredPair) return undefined;
    return narrowedTo(whole, (entry) => !marks.has(overruledMark(entry)));
  };
}

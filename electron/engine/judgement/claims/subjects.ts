import { memoized } from '../../collections';
import type { Statement } from '../../documents/types';
import { SIGNS } from '../../text/signs';
import { isContent, LONGEST_READ, tokenize } from '../../text/tokens';
import type { ParsedEntry } from '../parsed-entries';
import { type Label, openingOf } from './context';

/** What the surroundings of two statements say of their subjects. */
export type Setting =
  /** Neither stands under a subject that the other does not name too. */
  | 'same'
  /** Only one does. */
  | 'one-sided'
  /** Each does, and the two may be topics that overlap. */
  | 'apart'
  /** Each stands under another thing of a kind: two people, two machines. */
  | 'rival';

/** Two sections with this many line openings in common follow one template. */
const FORM = 2;
const NUMBERED = /\d[.)、]\s*$/;

export const termsOf = memoized(({ text }: Statement): ReadonlySet<string> => {
  const words = tokenize(text.slice(0, LONGEST_READ)).filter(isContent);
  return new Set(words.map(({ norm }) => norm));
});

/** The labels above one statement that the other neither has nor mentions. A title may be mentioned in part. */
export function ownLabels({ context }: ParsedEntry, other: ParsedEntry): Label[] {
  const { labels } = other.context;
  const said = termsOf(other.statement);
  const isKnown = (term: string): boolean => said.has(term) || labels.some(({ terms }) => terms.includes(term));
  return context.labels.filter((label) => {
    const { terms } = label;
    if (terms.every(isKnown)) return false;
    const isHalf = (part: string[]): boolean => part.length * 2 >= terms.length;
    const isShortened = labels.some((each) => isHalf(each.terms) && each.terms.every((term) => terms.includes(term)));
    const isMentioned = isHalf(terms.filter((term) => said.has(term)));
    return !(isShortened || isMentioned) || labels.some((each) => areTwins(label, each));
  });
}

/** "Kiln 1" and "Kiln 2", "Staging server" and "Demo server"; but not "Release process" and "Release freeze". */
function areTwins({ terms: a }: Label, { terms: b }: Label): boolean {
  const [onlyA, onlyB] = [a.filter((term) => !b.includes(term)), b.filter((term) => !a.includes(term))];
  if (onlyA.length === 0 || onlyB.length === 0 || onlyA.length === a.length) return false;
  return a.at(-1) === b.at(-1) || [...onlyA, ...onlyB].every((term) => /\d|^[a-z]$/.test(term));
}

function followOneForm(a: ParsedEntry, b: ParsedEntry): boolean {
  // A line that names its own subject is not a field of a template, so its opening is left out.
  const own = a.claims[0]?.isNamed ? openingOf(a.statement) : undefined;
  const [x, y] = [a.context.openings, b.context.openings];
  const shared = [...x].filter((opening) => opening !== own && y.has(opening)).length;
  // The index quotes a few lines of each topic file, so more must match before the two count as following one template.
  const isExcerpt = a.file !== b.file && [a, b].some(({ file }) => file.role === 'index');
  return shared >= (isExcerpt ? Math.max(FORM, x.size / 2, y.size / 2) : FORM);
}

export function settingOf(a: ParsedEntry, b: ParsedEntry): Setting {
  const [x, y] = [a.file.describes, b.file.describes];
  if (x && y && x !== y) return 'rival';
  if (a.context === b.context) return 'same';
  const [ofA, ofB] = [ownLabels(a, b), ownLabels(b, a)];
  if (ofA.length === 0 || ofB.length === 0) return ofA.length + ofB.length === 0 ? 'same' : 'one-sided';
  const inBoth = (from: Label['from']): boolean => [ofA, ofB].every((own) => own.some((label) => label.from === from));
  const areRivals =
    inBoth('parent') ||
    (inBoth('file') && a.context.isEntity && b.context.isEntity) ||
    ofA.some((label) => ofB.some((other) => areTwins(label, other))) ||
    followOneForm(a, b);
  return areRivals ? 'rival' : 'apart';
}

export function isStep({ file, statement, context }: ParsedEntry): boolean {
  return (
    context.isProcedure ||
    SIGNS.step.test(statement.text) ||
    NUMBERED.test(file.text.slice(statement.extent.start, statement.start))
  );
}

/** Whether a statement is one sentence of several, and so may go on about what its paragraph began. */
export function isInPassage({ file: { text }, statement: { kind, extent } }: ParsedEntry): boolean {
  const isLineBreak = (at: number): boolean => at === 0 || at >= text.length || text[at - 1] === '\n';
  return kind === 'sentence' && !(isLineBreak(extent.start) && isLineBreak(extent.end));
}

/** Whether one of two statements stands under a person or thing that the other knows nothing of. */
export function isUnderEntity(a: ParsedEntry, b: ParsedEntry): boolean {
  const under = (x: ParsedEntry, y: ParsedEntry): boolean =>
    ownLabels(x, y).some(({ from }) => from === 'parent' || (from === 'file' && x.context.isEntity));
  return under(a, b) || under(b, a);
}

import { findDates } from '../../../documents/dates';
import { listField, textField } from '../../../documents/fields';
import type { Judgement } from '../../../judgement/types';
import { LIKE_MEANING } from '../../../text/similarity';
import { coverage, termsOf } from '../identity/terms';
import { stemOf } from '../../../tree/paths';
import { bodyOf, type Store } from '../places';
import { type StoreEntry, topicTags } from './entries';

/** From here up, two texts say the same in other words. */
const NEARLY_THE_SAME = 0.8;

export interface TwinTest {
  store: Store;
  /** Completes "These entries …". */
  claim: string;
  /** The words by which candidates are found. */
  words(entry: StoreEntry): string;
  matches(a: StoreEntry, b: StoreEntry, judgement: Judgement, all: StoreEntry[]): boolean;
}

/** When two files of a store are one entry written twice. */
export const TWIN_TESTS: TwinTest[] = [
  { store: 'lessons', claim: 'draw nearly the same lesson', words: contentOf, matches: sayTheSame },
  {
    store: 'preferences',
    claim: 'record the same preference',
    words: contentOf,
    matches: (a, b, judgement) => subjectOf(a) === subjectOf(b) || sayTheSame(a, b, judgement),
  },
  {
    store: 'people',
    claim: 'seem to be about one person',
    words: (entry) => [...namesOf(entry), emailOf(entry)].join(' '),
    matches: areOnePerson,
  },
  { store: 'analysis', claim: 'study the same topic', words: contentOf, matches: shareATopic },
];

export function contentOf({ document }: StoreEntry): string {
  return [document.title, ...bodyOf(document).map(({ text }) => text)].join('\n');
}

function sayTheSame(a: StoreEntry, b: StoreEntry, judgement: Judgement): boolean {
  const [first = '', second = ''] = [a, b].map(({ document }) =>
    bodyOf(document)
      .map(({ text }) => text)
      .join('\n'),
  );
  if (!first || !second) return false;
  const likeness = judgement.similarity(first, second);
  const isTitledAlike = (): boolean => judgement.similarity(subjectOf(a), subjectOf(b)) >= NEARLY_THE_SAME;
  return likeness >= NEARLY_THE_SAME || (likeness >= LIKE_MEANING && isTitledAlike());
}

/** The title without its category, its date and marks of a sequel. */
function subjectOf({ document, path }: StoreEntry): string {
  const title = document.title || stemOf(path).replace(/[-_]/g, ' ');
  const undated = findDates(title).reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), title);
  const subject = undated
    .toLowerCase()
    .replace(
      /^(?:lesson|preference|analysis|person)\s*[:：]|\b\d{4}[- ]\d\d\b|\b(?:part \d+|v\d+|follow[- ]up|revisited|continued|copy)\b/g,
      '',
    )
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
  return subject.trim() || path;
}

function shareATopic(a: StoreEntry, b: StoreEntry, judgement: Judgement): boolean {
  if (subjectOf(a) === subjectOf(b) || sayTheSame(a, b, judgement)) return true;
  const [ours, theirs] = [termsOf(subjectOf(a)), termsOf(subjectOf(b))];
  const oneNamesTheOther = Math.max(coverage(ours, theirs), coverage(theirs, ours)) === 1;
  return oneNamesTheOther && sharedTags(a, b) >= 2;
}

function sharedTags(a: StoreEntry, b: StoreEntry): number {
  const theirs = topicTags(b);
  return topicTags(a).filter((tag) => theirs.includes(tag)).length;
}

/** Without accents, titles and the order of words: "Dr. Achebe, Sunniva" is "achebe sunniva". */
function namesOf(entry: StoreEntry): string[] {
  return [subjectOf(entry), ...listField(entry.document, 'aliases')].map((name) =>
    name
      .normalize('NFD')
      .replace(/\p{M}|\b(?:dr|mr|mrs|ms|prof)\b/gu, '')
      .trim()
      .split(/\s+/)
      .sort()
      .join(' '),
  );
}

function emailOf({ document }: StoreEntry): string | undefined {
  const inBody = bodyOf(document).map(({ text }) => /^e-?mail\s*[:：|]\s*(\S+@\S+)/i.exec(text)?.[1]);
  return (textField(document, 'email') ?? inBody.find(Boolean))?.toLowerCase();
}

function areOnePerson(a: StoreEntry, b: StoreEntry, judgement: Judgement, all: StoreEntry[]): boolean {
  const emails = [emailOf(a), emailOf(b)];
  if (emails.every(Boolean) && emails[0] !== emails[1]) return false;
  if (namesOf(a).some((name) => namesOf(b).includes(name))) return true;
  // A part of a name is enough only if it fits nobody else, and the two files have something in common.
  const isShortFor = (short: StoreEntry, full: StoreEntry): boolean => {
    const parts = subjectOf(full).split(' ');
    return subjectOf(short)
      .split(' ')
      .every((part) => parts.some((whole) => whole === part || (part.length === 1 && whole.startsWith(part))));
  };
  const short = isShortFor(a, b) ? a : isShortFor(b, a) ? b : undefined;
  if (!short || all.filter((other) => other !== short && isShortFor(short, other)).length > 1) return false;
  const isAlsoSaid = (text: string): boolean =>
    bodyOf(b.document).some((other) => judgement.similarity(text, other.text) >= LIKE_MEANING);
  return emails.every(Boolean) || sharedTags(a, b) > 0 || bodyOf(a.document).some(({ text }) => isAlsoSaid(text));
}

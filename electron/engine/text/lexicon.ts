import { FULL_LANGUAGES, LANGUAGES, phrasesIn } from './languages';
import { IS_UNSPACED, piecesOf, stem, WORD_END, WORD_START } from './pieces';
import type { Language, Phrases, Qualifier, State } from './languages/types';

export type Grammar = 'filler' | 'copula' | 'relation' | 'operator' | 'negation' | 'formerly' | 'becomes';

/** A quantity or a point in time, comparable with others of its dimension. */
export interface Value {
  dimension: string;
  amount: number | string;
}

/** What a word or phrase signals. One can signal several things: "min" is a unit and a bound. */
export interface Cue {
  grammar?: Grammar;
  norm?: string;
  qualifier?: Qualifier;
  state?: State;
  past?: boolean;
  number?: number;
  scale?: number;
  unit?: { dimension: string; size: number };
  value?: Value;
  /** The hour at which its half of the day starts. */
  halfDay?: number;
  halfPast?: boolean;
  /** The minutes that it adds to the hour after it. */
  aroundHour?: number;
  /** It is from a language that is known only in part. */
  foreign?: boolean;
}

function keyOf(phrase: string): string {
  // An elided word is one piece only before a vowel.
  if (phrase.endsWith("'")) return phrase;
  return piecesOf(phrase)
    .map((piece) => piece.lower)
    .join(' ');
}

type Cues = [Phrases | undefined, Cue][];

function grouped(groups: Phrases[] = [], grammar?: Grammar): Cues {
  return groups.map((group) => [group, { ...(grammar && { grammar }), norm: stem(phrasesIn(group)[0] ?? '') }]);
}

function counted(groups: Phrases[] | undefined, dimension: string): Cues {
  return (groups ?? []).map((group, index) => [group, { value: { dimension, amount: index + 1 } }]);
}

function each<K extends string, V>(table: Record<K, V> | undefined, cue: (key: K, value: V) => Cues[number]): Cues {
  return (Object.entries(table ?? {}) as [K, V][]).map(([key, value]) => cue(key, value));
}

function cuesOf(language: Language): Cues {
  const { plainWords, sectionWords, genericKeys, remarkKeys, manyValued, oneValued, opposites } = language;
  // Listing a word keeps it whole in a script without spaces.
  const whole = [plainWords, sectionWords, genericKeys, remarkKeys, manyValued, oneValued, ...opposites];
  whole.push(language.emphatics, language.numbered, language.measured, language.lightWords);
  return [
    ...whole.map((list): Cues[number] => [list, {}]),
    ...grouped(language.synonyms),
    [language.fillers, { grammar: 'filler' }],
    [language.copulas, { grammar: 'copula', norm: 'be' }],
    [language.negations, { grammar: 'negation' }],
    [language.formerly, { grammar: 'formerly' }],
    ...grouped(language.relations, 'relation'),
    ...counted(language.weekdays, 'weekday'),
    ...each(language.states, (state, list) => [list, { state }]),
    ...each(language.qualifiers, (qualifier, list) => [list, { qualifier }]),
    ...each(language.numbers, (word, number) => [word, { number }]),
    ...language.units.map(([list, dimension, size]): Cues[number] => [list, { unit: { dimension, size } }]),
    [language.becomes, { grammar: 'becomes', qualifier: 'change' }],
    [language.pastForms, { past: true }],
    [language.halfDays?.[0], { halfDay: 0 }],
    [language.halfDays?.[1], { halfDay: 12 }],
    [language.halfPast, { halfPast: true }],
    ...grouped(language.operators, 'operator'),
    ...counted(language.months, 'month'),
    ...counted(language.periods, 'frequency'),
    ...each(language.scales, (word, scale) => [word, { scale }]),
    ...each(language.aroundHour, (words, aroundHour) => [words, { aroundHour }]),
    ...(language.spelled ?? []).map(([list, dimension, amount]): Cues[number] => [
      list,
      { value: { dimension, amount } },
    ]),
  ];
}

/** With every field present, all cues have one shape, which makes them several times quicker to read. */
function uniform(cue: Cue): Cue {
  const { grammar, norm, qualifier, state, past, number, scale, unit, value, halfDay, halfPast, aroundHour } = cue;
  const { foreign } = cue;
  return { grammar, norm, qualifier, state, past, number, scale, unit, value, halfDay, halfPast, aroundHour, foreign };
}

export const NO_CUE = uniform({});

function collectCues(): Map<string, Cue> {
  const cues = new Map<string, Cue>();
  for (const language of LANGUAGES) {
    const foreign = !FULL_LANGUAGES.includes(language);
    for (const [list, cue] of cuesOf(language)) {
      for (const key of phrasesIn(list).map(keyOf)) cues.set(key, { ...cues.get(key), ...cue, foreign });
    }
  }
  for (const [key, cue] of cues) cues.set(key, uniform(cue));
  return cues;
}

/** By the lower-case pieces of a phrase, joined with spaces. */
export const CUES: ReadonlyMap<string, Cue> = collectCues();

/** The listed phrases, piece by piece. */
export interface PhraseNode {
  /** Set where a phrase ends, to its key in `CUES`. */
  key?: string;
  cue?: Cue;
  next?: Map<string, PhraseNode>;
}

function collectPhrases(): PhraseNode {
  const top: PhraseNode = {};
  for (const [key, cue] of CUES) {
    let node = top;
    for (const piece of key.split(' ')) {
      const next = (node.next ??= new Map<string, PhraseNode>());
      node = next.get(piece) ?? { key: undefined, cue: undefined, next: undefined };
      next.set(piece, node);
    }
    node.key = key;
    node.cue = cue;
  }
  return top;
}

export const PHRASES: Readonly<PhraseNode> = collectPhrases();

const SYNONYMS: ReadonlyMap<string, string> = new Map(
  LANGUAGES.flatMap((language) => language.synonyms ?? []).flatMap((group) => {
    const words = phrasesIn(group).map((phrase) => stem(keyOf(phrase)));
    return words.map((word): [string, string] => [word, stem(phrasesIn(group)[0] ?? '')]);
  }),
);

/** The form under which a word, its inflections and its synonyms are all compared. */
export function normOf(key: string, cue = CUES.get(key)): string {
  if (cue?.norm !== undefined) return cue.norm;
  const base = stem(key);
  return SYNONYMS.get(base) ?? base;
}

function normsOf(list?: Phrases): string[] {
  return phrasesIn(list).map((phrase) => normOf(keyOf(phrase)));
}

function normSet(pick: (language: Language) => Phrases | undefined): ReadonlySet<string> {
  return new Set(LANGUAGES.map(pick).flatMap(normsOf));
}

/** The source of a regular expression for these phrases, as whole words where their script has spaces. */
function finder(pick: (language: Language) => Phrases | undefined, ending = ''): string {
  const phrases = LANGUAGES.map(pick).flatMap(phrasesIn);
  const unspaced = phrases.filter((phrase) => IS_UNSPACED.test(phrase));
  const spaced = phrases.filter((phrase) => !IS_UNSPACED.test(phrase));
  return [`${WORD_START}(?:${spaced.join('|')})${ending}${WORD_END}`, ...unspaced].join('|');
}

/** Words of the languages that are known in full. */
export const KNOWN_WORDS: ReadonlySet<string> = new Set(
  FULL_LANGUAGES.flatMap(({ synonyms = [], lightWords }) => [...synonyms, lightWords]).flatMap(normsOf),
);
export const SECTION_WORDS = normSet((language) => language.sectionWords);
export const REMARK_KEYS = normSet((language) => language.remarkKeys);
export const GENERIC_KEYS = normSet((language) => language.genericKeys);
export const LIGHT_WORDS = normSet((language) => language.lightWords);
export const EMPHATICS = normSet((language) => language.emphatics);
export const LINKING = normSet((language) => language.linking);
export const NUMBERED = normSet((language) => language.numbered);
export const MEASURED = normSet((language) => language.measured);
export const ONE_VALUED = normSet((language) => language.oneValued);
export const MANY_VALUED = normSet((language) => language.manyValued);

const UPDATES = finder((language) => language.updateHeadings);
const STAMPS = finder((language) => language.stamps);
const STEPS = finder((language) => language.procedures);
const ENDED = finder((language) => language.superseded);
const HISTORY = finder((language) => language.historyHeadings);
const REFERENCES = finder(({ documents }) => documents.reference, 's?');
const RECORDS = finder(({ documents }) => documents.record, 's?');

export const UPDATE_HEADING = new RegExp(UPDATES, 'i');
export const STAMP = new RegExp(STAMPS, 'i');
export const PROCEDURE = new RegExp(STEPS, 'i');
export const SUPERSEDED = new RegExp(ENDED, 'i');
/** Matches a label that is such a word and little else: "Before", but not "Before each release". */
export const HISTORY_HEADING = new RegExp(
  String.raw`^\P{L}*(?:\p{L}{1,12} ?)??(?:${HISTORY})(?: ?\p{L}{1,12})?\s*(?:\P{L}*$|[—–:：(（-])`,
  'iu',
);
/** What a title must open or end with, to name that kind of document. */
export const DOCUMENT_NAMES = {
  reference: new RegExp(`^(?:${REFERENCES})|(?:${REFERENCES})$`, 'i'),
  record: new RegExp(`^(?:${RECORDS})|(?:${RECORDS})$`, 'i'),
};

/** For each word with an opposite, the first of its pair. */
export const OPPOSITES: ReadonlyMap<string, string> = new Map(
  LANGUAGES.flatMap(({ opposites }) => opposites.map(normsOf)).flatMap(([first = '', second = '']) => [
    [first, first],
    [second, first],
  ]),
);

import { cachedByText } from './cache';
import { LANGUAGES, phrasesIn } from './languages/index';
import { others } from './languages/others';
import { piecesOf, stem } from './pieces';
import { SHORT_FORMS, THEMES } from '../judgement/language/themes';
import type { Language, Phrases, Qualifier, State, Vocabulary } from './languages/types';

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
}

function keyOf(phrase: string): string {
  return piecesOf(phrase)
    .map((piece) => piece.lower)
    .join(' ');
}

function grouped(groups: Phrases[], grammar?: Grammar): [Phrases, Cue][] {
  return groups.map((group) => [group, { ...(grammar && { grammar }), norm: stem(phrasesIn(group)[0] ?? '') }]);
}

function counted(groups: Phrases[], dimension: string): [Phrases, Cue][] {
  return groups.map((group, index) => [group, { value: { dimension, amount: index + 1 } }]);
}

function basicCuesOf(language: Vocabulary): [Phrases, Cue][] {
  return [
    [language.fillers, { grammar: 'filler' }],
    [language.copulas, { grammar: 'copula', norm: 'be' }],
    [language.negations, { grammar: 'negation' }],
    [language.formerly, { grammar: 'formerly' }],
    ...grouped(language.relations, 'relation'),
    ...counted(language.weekdays, 'weekday'),
    ...Object.entries(language.states).map(([state, list]): [Phrases, Cue] => [list, { state: state as State }]),
    ...Object.entries(language.qualifiers).map(([qualifier, list]): [Phrases, Cue] => [
      list,
      { qualifier: qualifier as Qualifier },
    ]),
    ...Object.entries(language.numbers).map(([word, number]): [Phrases, Cue] => [word, { number }]),
    ...language.units.map(([list, dimension, size]): [Phrases, Cue] => [list, { unit: { dimension, size } }]),
  ];
}

function cuesOf(language: Language): [Phrases, Cue][] {
  const { plainWords, sectionWords, commonAttributes, remarkKeys, manyValued, opposites } = language;
  // Listing a word keeps it whole in a script without spaces.
  const whole = [plainWords, sectionWords, commonAttributes, remarkKeys, manyValued, ...opposites];
  whole.push(
    language.exclusive,
    language.permits,
    language.outcomes,
    language.partings,
    language.standIns,
    language.lightWords,
  );
  return [
    ...whole.map((list): [Phrases, Cue] => [list, {}]),
    ...grouped(language.synonyms),
    ...basicCuesOf(language),
    [language.becomes, { grammar: 'becomes', qualifier: 'change' }],
    [language.pastForms, { past: true }],
    [language.halfDays[0], { halfDay: 0 }],
    [language.halfDays[1], { halfDay: 12 }],
    [language.halfPast, { halfPast: true }],
    ...grouped(language.operators, 'operator'),
    ...counted(language.months, 'month'),
    ...counted(language.periods, 'frequency'),
    ...Object.entries(language.scales).map(([word, scale]): [Phrases, Cue] => [word, { scale }]),
    ...Object.entries(language.aroundHour).map(([words, aroundHour]): [Phrases, Cue] => [words, { aroundHour }]),
    ...language.spelled.map(([list, dimension, amount]): [Phrases, Cue] => [list, { value: { dimension, amount } }]),
  ];
}

/** With every field present, all cues have one shape, which makes them several times quicker to read. */
function uniform(cue: Cue): Cue {
  const { grammar, norm, qualifier, state, past, number, scale, unit, value, halfDay, halfPast, aroundHour } = cue;
  return { grammar, norm, qualifier, state, past, number, scale, unit, value, halfDay, halfPast, aroundHour };
}

export const NO_CUE = uniform({});

function collectCues(): Map<string, Cue> {
  const cues = new Map<string, Cue>();
  const themes = [...Object.values(THEMES), ...SHORT_FORMS].map((list): [Phrases, Cue] => [list, {}]);
  for (const [list, cue] of [...themes, ...LANGUAGES.flatMap(cuesOf), ...basicCuesOf(others)]) {
    for (const key of phrasesIn(list).map(keyOf)) cues.set(key, { ...cues.get(key), ...cue });
  }
  for (const [key, cue] of cues) cues.set(key, uniform(cue));
  return cues;
}

/** By the lower-case pieces of a phrase, joined with spaces. */
export const CUES: ReadonlyMap<string, Cue> = collectCues();

/** The beginnings of longer phrases, so that matching knows when to look further. */
export const PHRASE_STARTS: ReadonlySet<string> = new Set(
  [...CUES.keys()].flatMap((key) => [...key.matchAll(/ /g)].map((space) => key.slice(0, space.index))),
);

const SYNONYMS: ReadonlyMap<string, string> = new Map(
  LANGUAGES.flatMap((language) => language.synonyms).flatMap((group) => {
    const words = phrasesIn(group).map((phrase) => stem(keyOf(phrase)));
    return words.map((word): [string, string] => [word, stem(phrasesIn(group)[0] ?? '')]);
  }),
);

/** The form under which a word, its inflections and its synonyms are all compared. */
export const normOf = cachedByText((key): string => {
  const base = stem(key);
  return CUES.get(key)?.norm ?? SYNONYMS.get(base) ?? base;
});

export function normsOf(list: Phrases): string[] {
  return phrasesIn(list).map((phrase) => normOf(keyOf(phrase)));
}

function normSet(pick: (language: Language) => Phrases): ReadonlySet<string> {
  return new Set(LANGUAGES.map(pick).flatMap(normsOf));
}

function finder(pick: (language: Language) => Phrases): string {
  return LANGUAGES.map(pick)
    .flatMap(phrasesIn)
    .map((phrase) => (/^\w/.test(phrase) ? `\\b${phrase}\\b` : phrase))
    .join('|');
}

/** For words that count in one form only: "signed", but not "signs". */
function wordFinder(pick: (language: Language) => Phrases): RegExp {
  return new RegExp(`^(?:${finder(pick)})$`, 'i');
}

export const SECTION_WORDS = normSet((language) => language.sectionWords);
export const REMARK_KEYS = normSet((language) => language.remarkKeys);
export const COMMON_ATTRIBUTES = normSet((language) => language.commonAttributes);
export const EXCLUSIVE = normSet((language) => language.exclusive);
export const PERMITS = normSet((language) => language.permits);
export const LIGHT_WORDS = normSet((language) => language.lightWords);
export const DUTIES = normSet((language) => language.duties);
export const EXCEPTIONS = normSet((language) => language.exceptions);
export const STAND_INS = normSet((language) => language.standIns);
export const OUTCOME = wordFinder((language) => language.outcomes);
export const PARTING = wordFinder((language) => language.partings);
export const UPDATE_HEADING = new RegExp(
  finder((language) => language.updateHeadings),
  'i',
);
export const STAMP = new RegExp(
  finder((language) => language.stamps),
  'i',
);
export const MANY_VALUED = normSet((language) => language.manyValued);
export const SUPERSEDED = new RegExp(
  finder((language) => language.superseded),
  'i',
);
/** Matches a label that is such a word and little else: "Before", but not "Before each release". */
export const HISTORY_HEADING = new RegExp(
  String.raw`^\P{L}*(?:\p{L}{1,12} ?)??(?:${finder((language) => language.historyHeadings)})(?: ?\p{L}{1,12})?\s*(?:\P{L}*$|[—–:：(（-])`,
  'iu',
);

const OPPOSITES: ReadonlySet<string> = new Set(
  [...LANGUAGES, others].flatMap((language) => language.opposites).map((pair) => normsOf(pair).sort().join('|')),
);

const WITH_OPPOSITE: ReadonlySet<string> = new Set([...OPPOSITES].flatMap((pair) => pair.split('|')));

export function hasOpposite(norm: string): boolean {
  return WITH_OPPOSITE.has(norm);
}

export function areOpposites(a: string, b: string): boolean {
  return OPPOSITES.has(a < b ? `${a}|${b}` : `${b}|${a}`);
}

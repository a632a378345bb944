import type { Statement } from '../../documents/types';
import { isContent } from '../claims/claims';
import { isDate } from '../claims/context';
import { tokenize, totalWeight, type Token } from '../../text/tokens';
import type { Sign } from '../../text/languages/types';
import type { FactKind } from '../types';
import { cuePattern, SIGNS, signsIn } from '../../text/signs';
import { clausesIn, isKeyed } from './grammar';

export interface Assessment {
  /** Evidence that it will last, less evidence that it will not. One plain sign is worth about 1. */
  score: number;
  kind: FactKind;
  why: string;
}

/** The first that applies names the fact's kind. */
const LASTING: [sign: Sign, weight: number, kind: FactKind, why: string][] = [
  ['correction', 2, 'correction', 'It corrects an earlier belief.'],
  ['decision', 2, 'decision', 'It records a decision.'],
  ['preference', 2, 'preference', 'It states a preference.'],
  ['person', 1.5, 'person', 'It says something lasting about a person.'],
  ['rule', 1.5, 'decision', 'It sets a standing rule.'],
  ['habit', 1.5, 'fact', 'It describes something that recurs.'],
  ['lesson', 1.5, 'fact', 'It records something that was learned.'],
  ['change', 1, 'project', 'It records a change that stays in force.'],
];
const PASSING: [sign: Sign, weight: number][] = [
  ['occasion', 1.25],
  ['status', 1.25],
  ['errand', 1.25],
  ['guess', 2],
  ['chatter', 1.25],
];
/** These are told in the past tense, and hold all the same. */
const OUTLIVE_THEIR_TELLING: Sign[] = ['correction', 'decision', 'preference', 'person', 'lesson', 'change'];
const FEWEST_WORDS = 2;

const LASTING_HEADING = cuePattern(({ headings }) => headings.lasting);
const PASSING_HEADING = cuePattern(({ headings }) => headings.passing);
const MACHINE_OUTPUT =
  /^[$>[{]|^Source: \S+$|^\W*(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL|OK|PASS|FAIL)\b|\b\w+=\S+ \w+=|\w(?:Error|Exception):|\bexit(?:ed with)? (?:code|status)|\b\d\d:\d\d:\d\d\b/;
const PROGRESS = /[✅✔☑⏳🔄🚧]|\b(\d+) ?\/ ?\1\b/u;
const AS_USUAL = /照例|照常|照旧|如常|和往常一样|\b(?:as usual|as always|(?:as|like) (?:\w+ does )?every)\b/i;
const EMPHASIS = /[⚠❗📌⭐💡]/u;

/** What the line's place says, in any language that has cues for its heading. */
function settingScore({ headings, parents, speaker, checked }: Statement): number {
  const label = [...headings, ...parents.filter((parent) => parent.length < 40)].findLast(
    (text) => LASTING_HEADING.test(text) || PASSING_HEADING.test(text),
  );
  const heading = label === undefined ? 0 : PASSING_HEADING.test(label) ? -0.75 : 1;
  return heading - (speaker === 'assistant' ? 1.5 : 0) - (checked === undefined ? 0 : 2);
}

function grammarScore(sentence: string, tokens: Token[], signs: Set<Sign>): number {
  const clauses = clausesIn(sentence).filter(({ aspect }) => aspect);
  const states = clauses.filter(({ aspect }) => aspect === 'state');
  if (clauses.every(({ aspect }) => aspect === 'unmarked')) {
    if (signs.has('occasion')) return 0;
    return isKeyed(tokens) ? 1 : Math.min(clauses.length / 2, 1);
  }
  if (clauses.find(({ aspect }) => aspect !== 'unmarked')?.aspect === 'state') return 1;
  // After an event, a full clause in the present is what it showed: "Called the mill; they close at four".
  if (states.some(({ text }) => totalWeight(tokenize(text).filter(isContent)) >= 3)) return 1;
  if (states.length > 0 || OUTLIVE_THEIR_TELLING.some((sign) => signs.has(sign))) return 0;
  return -0.75;
}

/** A day named before a decision says when it was made, and one named after it says how long it holds. */
function signsOf(sentence: string): Set<Sign> {
  const signs = signsIn(sentence);
  // "As every week" tells of a habit that is known, to say that the day was ordinary.
  if (AS_USUAL.test(sentence)) signs.delete('habit');
  const cues = OUTLIVE_THEIR_TELLING.filter((sign) => signs.has(sign)).map((sign) => sentence.search(SIGNS[sign]));
  if (cues.length > 0 && !SIGNS.occasion.test(sentence.slice(Math.min(...cues)))) signs.delete('occasion');
  return signs;
}

/** A figure for one day: "Visitors on 4 March: 340". */
function isReading(tokens: Token[]): boolean {
  const colon = tokens.findLastIndex(({ text }) => text === ':' || text === '：');
  const figure = tokens.slice(colon + 1).filter(isContent);
  const isDay = (token: Token): boolean => isDate(token) && token.value?.dimension !== 'time';
  return colon > 0 && tokens.slice(0, colon).some(isDay) && figure.length <= 2 && figure[0]?.kind === 'value';
}

/** In Chinese one verb tells of changing a supplier and of changing a picture. What lasts comes with a start, a figure or a name. */
function isPassingChange(sentence: string, tokens: Token[], signs: Set<Sign>): boolean {
  const isBare = signs.has('change') && !LASTING.some(([sign]) => sign !== 'change' && signs.has(sign));
  return (
    isBare &&
    /[换改]成了/.test(sentence) &&
    !/起|开始|现在|从/.test(sentence) &&
    !tokens.some(({ value, name }) => value ?? name)
  );
}

/** How likely one sentence of a journal is to matter in a month. */
export function assess(written: string, statement: Statement): Assessment {
  const sentence = written.replaceAll('’', "'");
  const tokens = tokenize(sentence);
  const signs = signsOf(sentence);
  // What the user lays down is an instruction, whoever it mentions.
  if (statement.speaker === 'user' && signs.has('rule')) signs.delete('person');
  const lasting = LASTING.filter(([sign]) => signs.has(sign));
  const [
    ,
    ,
    kind = statement.parents.length > 0 ? 'project' : 'fact',
    why = 'It says how things are, not what happened.',
  ] = lasting[0] ?? [];
  const isFragment = totalWeight(tokens.filter(isContent)) < FEWEST_WORDS;
  if (isFragment || /[?？](?:\s|\W*$)/.test(sentence) || MACHINE_OUTPUT.test(sentence)) return { score: -3, kind, why };

  const [strongest = 0, next = 0] = lasting.map(([, weight]) => weight);
  const against = PASSING.reduce((sum, [sign, weight]) => sum + (signs.has(sign) ? weight : 0), 0);
  const isSlight = PROGRESS.test(sentence) || isReading(tokens) || isPassingChange(sentence, tokens, signs);
  const marks = (EMPHASIS.test(sentence) ? 0.5 : 0) - (isSlight ? 0.75 : 0);
  const score =
    strongest + next / 2 - against + marks + grammarScore(sentence, tokens, signs) + settingScore(statement);
  return { score, kind, why };
}

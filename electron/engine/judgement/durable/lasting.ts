import { plainText, splitSentences } from '../../documents/inline';
import type { Sign } from '../../text/languages/types';
import { SIGNS } from '../../text/signs';
import { isContent, tokenize, totalWeight } from '../../text/tokens';
import { splitKey } from '../claims/clauses';
import type { FactKind } from '../types';

/** Why a line will matter in a month. */
export interface Lasting {
  /** One decisive sign is worth 2. */
  score: number;
  kind: FactKind;
  why: string;
}

/** The first that applies names the fact's kind. */
const LASTING: [sign: Sign, score: number, kind: FactKind, why: string][] = [
  ['correction', 2, 'correction', 'It corrects an earlier belief.'],
  ['decision', 2, 'decision', 'It records a decision.'],
  ['preference', 2, 'preference', 'It states a preference.'],
  ['person', 2, 'person', 'It says something lasting about a person.'],
  ['onward', 2, 'decision', 'It holds from now on.'],
  ['rule', 1, 'decision', 'It sets a standing rule.'],
  ['habit', 1, 'fact', 'It describes something that recurs.'],
];
const ENOUGH = 2;
const PASSING: Sign[] = ['status', 'errand', 'chatter'];
const FEWEST_WORDS = 3;
const MACHINE_OUTPUT =
  /^[$>[{]|^[\da-f]{7,40}\b|^\W*(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL|OK|PASS|FAIL)\b|\b\w+=\S+|\w(?:Error|Exception):|\b\d\d:\d\d:\d\d\b|[✅✔☑⏳🔄🚧]/u;
const QUOTED = /"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g;
const DECIDED_WHEN = /(?<=^\w+ed) (?:today|yesterday|earlier|last night|this morning)\b/i;
const PARTICULAR_HOUR = /\bthe \d{1,2}[:.]\d\d \p{L}/u;
const AS_USUAL = /照例|照常|照旧|如常|和往常一样|\b(?:as usual|as always|(?:as|like) (?:\w+ does )?every)\b/i;

function assess(written: string, isInWorkLog: boolean): Lasting | undefined {
  // What someone is quoted as saying is said for the moment.
  const whole = written.replaceAll('’', "'").replace(QUOTED, '…');
  if (!isInWorkLog && !LASTING.some(([sign]) => SIGNS[sign].test(whole))) return undefined;
  const tokens = tokenize(whole);
  if (totalWeight(tokens.filter(isContent)) < FEWEST_WORDS || /[?？]/.test(whole) || AS_USUAL.test(whole))
    return undefined;
  // In the log of one job, "Decision:" and "Lesson:" are fields of a form, and say nothing of how long they hold.
  const { isRemark, rest } = splitKey(tokens);
  const isField = isRemark && isInWorkLog;
  const sentence = isField ? whole.slice(rest[0]?.start) : whole;
  const signs = LASTING.filter(([sign]) => SIGNS[sign].test(sentence));
  const [first] = signs;
  if (!first || SIGNS.guess.test(sentence)) return undefined;

  // A day named before a decision says when it was made, and one named after it says how long it holds.
  const [, , kind, why] = first;
  const isDecisive = first[1] >= ENOUGH;
  const scope = isDecisive ? sentence.slice(sentence.search(SIGNS[first[0]])).replace(DECIDED_WHEN, '') : sentence;
  // A decision that names an hour is about one occasion, unless it recurs.
  const isOnce = kind === 'decision' && isDecisive && signs.length === 1 && PARTICULAR_HOUR.test(scope);
  const isPassing = isOnce || SIGNS.occasion.test(scope) || PASSING.some((sign) => SIGNS[sign].test(sentence));
  if (isPassing && !SIGNS.onward.test(sentence)) return undefined;
  // A rule or a habit by itself is enough only in a sentence that tells of no event.
  // After "must", a past form is a participle.
  const told = whole.slice(0, tokens.find(({ norm }) => norm === 'must')?.start);
  const isPlain = !isField && !SIGNS.event.test(told);
  const score = signs.reduce((sum, [, each]) => sum + each, isDecisive || !isPlain ? 0 : 1);
  return score >= ENOUGH ? { score, kind, why } : undefined;
}

/** Its best sentence speaks for a line. */
export function lastingIn(line: string, isInWorkLog: boolean): Lasting | undefined {
  const text = plainText(line);
  if (MACHINE_OUTPUT.test(text) || SIGNS.retraction.test(text)) return undefined;
  const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
  return sentences.flatMap((sentence) => assess(sentence, isInWorkLog) ?? []).sort((a, b) => b.score - a.score)[0];
}

/** Whether a line can be understood away from its journal: it names whom and what it is about. */
export function standsAlone(line: string): boolean {
  const text = plainText(line).replaceAll('’', "'");
  const tokens = tokenize(text);
  const { isRemark, rest } = splitKey(tokens);
  if (
    SIGNS.leaning.test(isRemark ? text.slice(rest[0]?.start) : text) ||
    /[:：]$/.test(text) ||
    SIGNS.dangling.test(text)
  )
    return false;
  const pronoun = text.search(SIGNS.pronoun);
  const before = (isRemark ? rest : tokens).filter(({ start }) => start < pronoun);
  const isName = ({ name, text: word, kind, shape }: (typeof tokens)[number], at: number): boolean =>
    kind === 'word' &&
    (name || shape === 'character' || (at === 0 && /^\p{Lu}/u.test(word) && !/(?:ed|ing)$/.test(word)));
  return pronoun < 0 || before.some(isName);
}

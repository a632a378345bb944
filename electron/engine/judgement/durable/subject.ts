import type { Statement } from '../../documents/types';
import { isContent, splitKey } from '../claims/claims';
import { isDate } from '../claims/context';
import { tokenize, totalWeight, type Token } from '../../text/tokens';
import { COMMON_ATTRIBUTES, SECTION_WORDS } from '../../text/lexicon';
import { cachedByText } from '../../text/cache';
import { cuePattern, openingPattern } from '../../text/signs';
import { subjectOf } from './grammar';
import { asMemory } from './voice';
import { withoutPreamble, withoutTimes } from './wording';

const PERSON = openingPattern(({ pronouns }) => pronouns.person);
const THING = openingPattern(({ pronouns }) => pronouns.thing);
const SUBJECTLESS = openingPattern(({ subjectless }) => subjectless);
const NO_SUBJECT = cuePattern(({ headings }) => `${headings.lasting}, ${headings.passing}, ${headings.neutral}`, 'g');
const HAN = /\p{sc=Han}/u;
/** A Chinese name has no capital, but often a form: a familiar prefix, or a title after the surname. */
const HAN_NAME = /[老小阿]\p{sc=Han}|\p{sc=Han}(?:老师|医生|经理|师傅|先生|女士|阿姨|律师|[总姐哥工])|用户/u;
const LONGEST_LABEL = 8;

function topicalWords(text: string): Token[] {
  return tokenize(text.replace(NO_SUBJECT, ' ')).filter(
    (token) => isContent(token) && !isDate(token) && !token.value && !SECTION_WORDS.has(token.norm),
  );
}

/** A heading or a parent bullet, if it is short and names something. */
const labelIn = cachedByText((text): string | null => {
  const label = withoutTimes(withoutPreamble(text)).replace(/^[^\p{L}\p{N}]+|[\s:：.。—–-]+$/gu, '');
  const [head = ''] = totalWeight(tokenize(label)) > LONGEST_LABEL ? label.split(/[:：,，;；(（]| [—–-] /) : [label];
  return topicalWords(head).length > 0 && totalWeight(tokenize(head)) <= LONGEST_LABEL ? head.trim() : null;
});

function subjectLabel(text: string): string | undefined {
  return labelIn(text) ?? undefined;
}

/** The first name in a text. A capital at its start counts only if no verb or common word explains it. */
function nameIn(text: string): string | undefined {
  const bare = withoutPreamble(text);
  if (HAN.test(bare)) return HAN_NAME.exec(bare)?.[0];
  const tokens = tokenize(bare);
  const isName = (token: Token | undefined, index: number): boolean =>
    token?.kind === 'word' &&
    /^\p{Lu}/u.test(token.text) &&
    (token.name ||
      (index === 0 &&
        !token.cue.past &&
        !/(?:ed|ing|\w{3}ers)$/.test(token.text) &&
        topicalWords(token.text).length > 0 &&
        !tokens[1]?.norm.match(/^(?:with|from|to)$/)));
  const first = tokens.findIndex(isName);
  if (first < 0) return undefined;
  const last =
    tokens[first + 1]?.text === '.' && isName(tokens[first + 2], 1)
      ? first + 2
      : isName(tokens[first + 1], 1)
        ? first + 1
        : first;
  return bare.slice(tokens[first]?.start, tokens[last]?.end).replace(/['’]s$/, '');
}

function labelled(label: string | undefined, text: string): string {
  if (label === undefined || text.toLowerCase().includes(label.toLowerCase())) return text;
  return `${label}${HAN.test(label) ? '：' : ': '}${text}`;
}

function hasBareKey(text: string): boolean {
  const key = splitKey(tokenize(text)).key.filter(isContent);
  return key.length > 0 && (key.length === 1 || key.every(({ norm }) => COMMON_ATTRIBUTES.has(norm)));
}

/** Names the subject of a line that leans on its surroundings. `earlier` is what was written before it, nearest first. */
export function withSubject(text: string, statement: Statement, earlier: string[]): string {
  const parent = statement.parents.map(subjectLabel).findLast(Boolean);
  const label = parent ?? statement.headings.map(subjectLabel).findLast(Boolean);
  const pronoun = PERSON.exec(text)?.[0];
  if (pronoun) {
    const name = [...earlier, ...statement.parents.toReversed(), label ?? ''].map(nameIn).find(Boolean);
    const rest = text.slice(pronoun.length);
    if (name) return /^(?:his|her)$/i.test(pronoun) ? `${name}'s${rest}` : name + rest.replace(/^['’]s\b/, ' is');
  }
  if (pronoun ?? THING.test(text)) {
    const antecedent = earlier[0] ?? statement.parents.at(-1);
    const subject = antecedent && /^it(?= )/i.test(text) ? subjectOf(withoutPreamble(antecedent)) : undefined;
    if (subject) return subject + text.slice('it'.length);
    const owner = /^(?:their|its) /i.test(text) && label ? nameIn(label) : undefined;
    if (owner) return text.replace(/^\w+/, () => `${owner}'s`);
    return labelled(label ?? (antecedent && (nameIn(antecedent) ?? subjectLabel(antecedent))), text);
  }
  if (statement.speaker === 'user') return asMemory(text);
  const namesNobody = !tokenize(text).some(({ name }) => name);
  const leans = parent ?? (SUBJECTLESS.test(text) || hasBareKey(text) || (namesNobody && /^the /i.test(text)));
  return leans ? labelled(label, text) : text;
}

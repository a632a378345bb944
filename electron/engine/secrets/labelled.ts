import { followsPublicField, type SecretLabel, labelsIn, whole, wordsFor } from './labels';
import { type Bond, isMixed, isReference, isScrambled, isSecret, isUnmistakable } from './looks';
import { type SecretMatch, REDACTED } from './types';
import { BARE, groupsAt, inFull, type SecretValue, valueAt, wordsAt } from './values';

/** The rest of a variable's name, unless that makes it something about the secret: PASSWORD_PROD, not PASSWORD_FILE. */
const NAME_REST = /^(?:\d+|[_-][A-Za-z\d]+|[A-Z][a-z]+){0,4}/;
const ABOUT =
  /file|path|dir|id$|name|ur[il]|hash|len|min|max|count|size|limit|ttl|expir|time|age$|at$|type|mode|polic|field|head|prefix|arn|ref|env|var|hint|reset|alg|enc|version|regex|pattern|endpoint|address|us(?:age|ed)|budget|auth|stdin|command|cmd|label|error|manager|less|protected|based/i;

const CLOSING = String.raw`(?:[*_\x60\]”」]|\\*["']|</(?:b|strong|code)>){0,4}`;
const REMARK = String.raw`\s?[(（[][^()（）[\]]{1,40}[)）\]]`;
const OWNER = String.raw` ${wordsFor('owners')}(?: (?:[^\s:：=|,;]|:(?=[/\d])){1,60}){1,5}?`;
const SIGN = String.raw`(?::\s?(?:str|string|String)\s?=|[:?]?={1,3}>?|[:：＝]|-{1,2}>|[→⇒➜]|(?<=\s)\||\|(?=\S))`;
/** Each way of joining a label to its value, in the order in which they are tried. */
const JOINS: [Bond, RegExp][] = (
  [
    // name="DB_PASSWORD" value="…", <password>…, <key>Password</key><string>…
    ['assigned', String.raw`\\*["']?,?\s*\\*["']?value\\*["']?\s?[:=]\s?|(?:</\w+>\s*<\w+)?>(?![\s<])`],
    [
      'assigned',
      String.raw`${CLOSING}(?:${REMARK})?${CLOSING}\s*${SIGN}(?:\*\*|__|</\w+>|[*_](?=\s))?(?:[\s\u200b\u2060]|&nbsp;|\\[nt](?![a-z]))*(?:\[(?=["']))?`,
    ],
    ['linked', String.raw`${CLOSING}(?:${REMARK})?,?\s*${whole(wordsFor('links'))}\s?[:：]?\s*`],
    ['linked', String.raw`${CLOSING}(?:${REMARK})?(?:\s*[—–]+|\s+--?\s|\t)\s*`],
    [
      'linked',
      String.raw`${OWNER}(?:${REMARK})?\s*(?:${SIGN}|[—–]|\s-\s|\s${whole(wordsFor('links'))}:?)(?:\*\*|__)?\s*`,
    ],
    // "Password router: …"
    [
      'adjacent',
      String.raw`(?! \S*(?:${ABOUT.source}))(?: [^\s:：=|,;.]{2,16}){1,2}(?:\*\*)?(?:[:：](?:\*\*)?| [—–=])\s+`,
    ],
    // setPassword("…"), define('DB_PASSWORD', '…')
    ['adjacent', String.raw`(?:\(|["'],\s?)(?=["'][^"']*\d)`],
    ['adjacent', String.raw`${CLOSING}(?:${REMARK})?\s+|`],
  ] satisfies [Bond, string][]
).map(([bond, source]) => [bond, new RegExp(`^(?:${source})`, 'i')]);
const LONGEST_JOIN = 160;
/** Most everyday labels are followed by words alone, which saves trying the joins. */
const MAY_HOLD_VALUE = /[\d!@#$%^&+]|\w\*\w|[a-z][A-Z]|REDACTED|(?: [a-z]{3,8}){12}/;
const ENDS_ITS_FIELD = /^[.,;*_"'`)\]}\\]*(?:\s*$|\s+[(#|]|\s[A-Z_]+=|[;&]\w|["`])/;
/** Between two secrets of one label: "A, B", "A → B", "A (was B)". */
const AND = /^(?:\s?[,;/、，]\s?|\s(?:→|->)\s|\s+)\(?(?<word>[a-z]{2,10}:? )?/;

const TOKEN = new RegExp(`[“‘«「]?${BARE}+`, 'g');
const SENTENCE_END = /(?<!\.)[.!?](?=\s+[A-Z])|[。！？]/;
const NEAR = { characters: 200, tokens: 8 };

const SIGN_IN = new RegExp(whole(wordsFor('signIn')), 'i');
const PAIR = /(?: \/ (?<=[\w`*] \/ )|[/:](?=[^\s/]{8})(?<=(?:^|[\s`(：])[\w.@-]{2,40}.))(?=[^\s/]{0,40}\d)/g;

/** The secret that begins at `at`, be it words, groups or one value. */
export function secretAt(line: string, at: number, label: SecretLabel, bond: Bond): SecretValue | undefined {
  const single = valueAt(line, at);
  if (!single) return undefined;
  const readings =
    single.next === single.end && line[single.end] === ' ' ? [wordsAt(line, at), groupsAt(line, at)] : [];
  const secret = [...readings, single].find(
    (value) => value && isSecret(value, label, bond, ENDS_ITS_FIELD.test(line.slice(value.next, value.next + 40))),
  );
  return secret === single ? inFull(line, at, single) : secret;
}

/** The secrets that are listed after one. */
export function listedAfter(line: string, first: SecretValue, label: SecretLabel): SecretValue[] {
  const values: SecretValue[] = [];
  for (let last = first; ;) {
    const and = AND.exec(line.slice(last.next, last.next + 20));
    const at = last.next + (and?.[0].length ?? 0);
    const isOwn = and && !followsPublicField(line, at) && labelsIn(and[0]).length === 0;
    const value = isOwn ? ((label.kind === 'codes' ? groupsAt(line, at) : undefined) ?? valueAt(line, at)) : undefined;
    if (!value) return values;
    const isCode = label.kind === 'codes' && !and?.groups?.word && value.text.length >= 6;
    if (isUnmistakable(value.text) || (isCode && isSecret(value, label, 'linked'))) values.push(value);
    // One that is redacted already must not hide those behind it.
    else if (value.text !== REDACTED) return values;
    last = value;
  }
}

/** Undefined when nothing is joined to the label; empty when what is, shows that the secret is elsewhere. */
function joinedTo(line: string, label: SecretLabel): SecretValue[] | undefined {
  const rest = /\w$/.test(label.text) ? NAME_REST.exec(line.slice(label.end, label.end + 60))?.[0] : '';
  if (rest && ABOUT.test(rest)) return [];
  const from = label.end + (rest?.length ?? 0);
  const after = line.slice(from, from + LONGEST_JOIN);
  if (label.kind === 'everyday' && !MAY_HOLD_VALUE.test(after)) return [];
  const isSpaced = /[ -ӿ]$/.test(label.text);
  const isFlag = /(?:^|\s)--?[\w-]*$/.test(line.slice(Math.max(0, label.start - 30), label.start));
  for (const [joined, pattern] of JOINS) {
    const join = pattern.exec(after)?.[0];
    // Only a script without spaces puts a value right after its label.
    if (join === undefined || (join === '' && isSpaced && /^[!-~]/.test(after))) continue;
    // "User/password: odile / …"
    const user = line[label.start - 1] === '/' ? /^\S+ \/ /.exec(after.slice(join.length))?.[0] : '';
    const at = from + join.length + (user?.length ?? 0);
    const bond = isFlag && join === ' ' ? 'assigned' : joined;
    // OpenSSL's "-pass pass:…" has a second label, and a header names each of its cookies.
    if (/^(?:-?pass pass:|cookie\W{1,5}[\w.-]+=[^=])/i.test(line.slice(label.start, at + 60))) return [];
    const secret = secretAt(line, at, label, bond);
    const other = secret ?? valueAt(line, at);
    if (other && (secret || other.text === REDACTED)) {
      // Words between the label and its value may hold another: "changed on Monday from A to B".
      const between = /\s\S+\s\S+\s/.test(join) ? nearTo(line, label).filter(({ end }) => end <= at) : [];
      return [...between, ...(secret ? [secret] : []), ...listedAfter(line, other, label)];
    }
    if (bond === 'assigned' && other && isReference(other.text)) return [];
  }
  return undefined;
}

/** "Changed the password on Monday to …", "Use … as the password". */
function nearTo(line: string, { start, end, kind }: SecretLabel): SecretValue[] {
  if (kind === 'everyday' && !isScrambled(line.slice(end, end + NEAR.characters))) return [];
  const before =
    line
      .slice(Math.max(0, start - NEAR.characters), start)
      .split(SENTENCE_END)
      .at(-1) ?? '';
  const after = line.slice(end, end + NEAR.characters).split(SENTENCE_END)[0] ?? '';
  const tokens = (text: string, offset: number): { at: number; text: string }[] =>
    Array.from(text.matchAll(TOKEN), ({ index, 0: token }) => ({ at: offset + index, text: token }));
  return [
    ...tokens(before, start - before.length).slice(-NEAR.tokens),
    ...tokens(after, end).slice(0, NEAR.tokens),
  ].flatMap((token) => {
    const at = token.at + Number(token.text.startsWith('('));
    const isOwnWord = token.at !== end || !/\w/.test(line.charAt(end - 1));
    const value = isOwnWord && token.text.length >= 8 && isMixed(token.text) ? valueAt(line, at) : undefined;
    // An everyday label needs a long value, and after it.
    const isApart =
      value &&
      (kind === 'everyday' ? value.start >= end && value.text.length >= 16 : value.end <= start || value.start >= end);
    return isApart && isUnmistakable(value.text) && !followsPublicField(line, at) ? inFull(line, at, value) : [];
  });
}

/** The letters of a short label turn up in any long run of random ones. */
function isChance(line: string, { start, end, text }: SecretLabel): boolean {
  if (!/^[a-z]{2,4}$/i.test(text)) return false;
  const before = /[A-Za-z\d]*$/.exec(line.slice(Math.max(0, start - 16), start))?.[0];
  const after = /^[A-Za-z\d]*/.exec(line.slice(end, end + 16))?.[0];
  return isScrambled(`${before}${text}${after}`);
}

/** The values of a line's labels. */
export function labelledValues(line: string, labels: SecretLabel[]): SecretMatch[] {
  const found: SecretMatch[] = [];
  let done = 0;
  for (const label of labels) {
    if (label.start < done || isChance(line, label)) continue;
    const joined = joinedTo(line, label);
    done = joined?.at(-1)?.end ?? done;
    const values = joined ?? (label.isVerb ? [] : nearTo(line, label));
    for (const { start, end } of values) found.push({ start, end, label: `Value after “${label.text}”` });
  }
  return found;
}

/** The second half of "admin / S3cret-pass", in a line about signing in. */
export function loginValues(line: string, isAnnounced: boolean): SecretMatch[] {
  if (line.search(PAIR) === -1 || !(isAnnounced || SIGN_IN.test(line))) return [];
  return [...line.matchAll(PAIR)].flatMap(({ index, 0: join }) => {
    const value = valueAt(line, index + join.length);
    if (!value || value.text.length < 8 || /[\s/]/.test(value.text) || isReference(value.text)) return [];
    const { start, end, text } = value;
    const isChosen = join.includes(' ') && /\d/.test(text) && /[a-z]{3}/.test(text) && /[A-Z!@#$%^&*]/.test(text);
    return isChosen || isUnmistakable(text) ? { start, end, label: 'Password after a user name' } : [];
  });
}

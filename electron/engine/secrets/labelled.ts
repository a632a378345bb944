import { LANGUAGES, anyOf } from '../text/languages';

export interface Finding {
  start: number;
  end: number;
  label: string;
}

const LABELS = anyOf(LANGUAGES.flatMap((language) => language.secretLabels ?? []));
const LINKING_WORDS = anyOf(LANGUAGES.flatMap((language) => language.secretLinks ?? []));
const VALUE = String.raw`\x60(?<code>[^\x60\n]{4,200})\x60|["'“「](?<quoted>[^\s"'”」]{4,200})["'”」]|(?<bare>[!#-&*-+\--{}~]{4,200})`;

/** A label, perhaps "for the router" or "(admin)", then whatever stands between it and its value. */
const LABELLED = new RegExp(
  String.raw`(?<label>${LABELS})(?:(?: (?:for|of|to|on) [\w .-]{1,30}?| ?[(（][^()（）\n]{1,30}[)）])?` +
    String.raw`(?<sign>[*_"'\x60 ]{0,4}(?:[:：=|]|(?:${LINKING_WORDS})[:：]?))(?:\*\*|__)?)? {0,8}(?:\*\*)?(?=${VALUE})`,
  'dgi',
);
const MENTIONS_LABEL = new RegExp(`(?:${LABELS})`, 'i');
const CREDENTIAL_HEADING = new RegExp(String.raw`(?:${LABELS}|\bcredential)s?[\s*:：]*(?:[(（].{0,40}[)）])?$`, 'i');
const PUBLIC_FIELD = new RegExp(anyOf(LANGUAGES.flatMap((language) => language.publicFields ?? [])), 'i');
const SIGN_IN = new RegExp(anyOf(LANGUAGES.flatMap((language) => language.signIn ?? [])), 'i');
const LOGIN_PAIR = /\w`? \/ `?([!#-&*-+\--.0-:=?-_a-z]{8,64})/g;
const LAST_VALUE =
  /(?:^\s{0,12}(?:[-*•] )?|[:：=|](?:\*\*)? {0,4})`?(?<value>[!#-&*-+\--9;-_a-{}~]{8,200}|[a-z]{4}(?: [a-z]{4}){3})`?[ |]{0,8}$/d;

const PLACEHOLDER =
  /^[<[{$%]|^(.)\1+$|x{4}|\*{3}|•|…|\.{3}|\$\{|^(?:pass(?:word)?|pwd|secret|token)$|^your|redacted|placeholder|^process\.env|^os\.environ/i;
/** Says where a secret is kept, or is a quantity: a path, an address, a variable's name, a date, "200k". */
const REFERENCE =
  /^(?:~|\.{0,2})\/|^\w+:\/\/|^[A-Z]:\\|^[\w.+-]+@[\w-]+\.[a-z.]+$|^[\w./-]+\.[a-z]{2,5}$|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^\d{4}-\d\d-\d\d|^v?\d+(?:[.:/]\d+)+\w?$|^\d+-?[a-z]{1,7}$|^1password$/;

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

/** Letters mixed with digits or symbols, or with many capitals: not a word. */
function looksRandom(value: string): boolean {
  if (!/[a-z]/i.test(value)) return false;
  return /\d|[!@#$%^&*+]./.test(value) || (value.match(/[a-z][A-Z]/g)?.length ?? 0) >= 3;
}

/** A mail provider's app password: sixteen lower-case letters, perhaps in fours. */
function looksGenerated(value: string): boolean {
  return /^(?:[a-z]{4}[ -]?){4}$/.test(value);
}

function isSecret(value: string, label: string, how: { signed: boolean; quoted: boolean; last: boolean }): boolean {
  if (isPlaceholder(value) || REFERENCE.test(value)) return false;
  if (looksGenerated(value)) return how.signed || how.quoted;
  if (/\s/.test(value)) return /phrase/i.test(label) && how.signed;
  // "Key", "token" and "secret" are everyday words too, so their values must look the part.
  if (/^(?:key|token|secret|令牌)$/i.test(label)) return looksRandom(value) && value.length >= (how.signed ? 10 : 16);
  if (/^\d+$/.test(value))
    return !/^pass$/i.test(label) && (how.signed || how.quoted || value.length >= 6 || /^pin/i.test(label));
  if (looksRandom(value)) return value.length >= 6 && (how.signed || !/^pin$/i.test(label)) && !value.startsWith('--');
  if (how.quoted) return how.signed || !/^p(?:ass|in)$/i.test(label);
  return how.signed && how.last && /^[a-z]+(?:[-_][a-z]+){2,}$/i.test(value);
}

/** Values that follow a label such as "password" anywhere in a line. */
export function labelledValues(line: string): Finding[] {
  const found: Finding[] = [];
  for (let match = LABELLED.exec(line); match; match = LABELLED.exec(line)) {
    const { label = '', sign, bare } = match.groups ?? {};
    const spans = match.indices?.groups;
    const span = spans?.code ?? spans?.quoted ?? spans?.bare;
    if (!span) continue;
    const [start] = span;
    if (/\w$/.test(label) && start === match.index + label.length) continue;
    const value = bare ? bare.replace(/&\w+=.*|(?:\*\*|[.:;?])+$/, '') : line.slice(...span);
    const end = start + value.length;
    const how = { signed: sign !== undefined, quoted: !bare, last: line.length - end <= 2 };
    if (value.length >= 4 && isSecret(value, label, how)) found.push({ start, end, label: `Value after “${label}”` });
  }
  return found;
}

/** The second half of "admin / S3cret-pass", in a line about signing in. */
export function loginValues(line: string): Finding[] {
  if (!line.includes(' / ') || !SIGN_IN.test(line)) return [];
  return [...line.matchAll(LOGIN_PAIR)].flatMap((match) => {
    const value = (match[1] ?? '').replace(/[.:]+$/, '');
    const start = match.index + match[0].length - (match[1]?.length ?? 0);
    const mixed = /\d/.test(value) && /[a-z]{3}/.test(value) && /[A-Z!@#$%^&*]/.test(value);
    return mixed && !isPlaceholder(value) && !REFERENCE.test(value)
      ? [{ start, end: start + value.length, label: 'Password after a user name' }]
      : [];
  });
}

/** Whether a heading, or a line that introduces a list, announces credentials. */
export function announcesSecrets(heading: string): boolean {
  return heading.length <= 120 && CREDENTIAL_HEADING.test(heading);
}

/** The value that ends a line under such a heading. */
export function announcedValue(line: string): Finding[] {
  const span = line.length <= 400 ? LAST_VALUE.exec(line)?.indices?.groups?.value : undefined;
  if (!span) return [];
  const value = line.slice(...span);
  if (isPlaceholder(value) || REFERENCE.test(value) || value.startsWith('//')) return [];
  if (PUBLIC_FIELD.test(line.slice(0, span[0]))) return [];
  return looksRandom(value) || looksGenerated(value) || /^[a-z]{14,}$/.test(value)
    ? [{ start: span[0], end: span[1], label: 'Value under a credentials heading' }]
    : [];
}

/** The columns of a table's header row that hold credentials. */
export function secretColumns(header: string): number[] {
  return header
    .split('|')
    .flatMap((cell, column) => (MENTIONS_LABEL.test(cell) && announcesSecrets(cell.trim()) ? [column] : []));
}

export function columnValues(row: string, columns: readonly number[]): Finding[] {
  let offset = 0;
  return row.split('|').flatMap((cell, column) => {
    const cellStart = offset;
    offset += cell.length + 1;
    if (!columns.includes(column)) return [];
    const value = cell.trim().replace(/^`|`$/g, '');
    if (!/^[!-~]{6,}$/.test(value) || isPlaceholder(value) || REFERENCE.test(value)) return [];
    if (!looksRandom(value) && !looksGenerated(value)) return [];
    const start = cellStart + cell.indexOf(value);
    return [{ start, end: start + value.length, label: 'Value in a credentials column' }];
  });
}

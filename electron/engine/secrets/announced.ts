import { listedAfter, secretAt } from './labelled';
import { followsPublicField, type SecretLabel, labelsIn, whole, wordsFor } from './labels';
import { isGrouped, isMixed, isSeed, isUnmistakable } from './looks';
import { type SecretMatch, REDACTED } from './types';
import { type SecretValue, valueAt } from './values';

const GROUP = new RegExp(whole(`${wordsFor('groups')}s?`), 'i');
/** What may follow a label that announces: "Passwords (lab):", "Password for the NAS is", "password: |". */
const REST = new RegExp(
  String.raw`^(?:\s(?:${wordsFor('owners')}|and|&|[/—–-])\s[^:：]{1,50}|\s?[(（].{0,40}[)）]|\s?${wordsFor('links')}|[_-]\w+)?[\s*_"'\x60#:：=|>[\\-]*$`,
  'i',
);
const LONGEST_ANNOUNCEMENT = 160;
const LONGEST_LINE = 4000;
const MARKER = /^[\s>]*(?:(?:[-*+•]|\d{1,2}[.)])\s+(?:\[[ x]\]\s)?)?(?:value:\s|<(?:string|value)>)?/;
const FIELD_END = /(?:[:：=]|\s[—–→|-])(?:\*\*(?=\s))?\s*/g;
const REMARK_ONLY = /^[\s.,;|\]]*(?:$|[(（#—–<]|- )/;
/** Below "Credentials" or "Auth" stand products, tickets and commits too. */
const NAMES_SOMETHING = /^(?:.{0,6}|[A-Za-z]+-?\d|[A-Z]+-\d+|[\da-f]{7,12}|[\da-f]{40}|[a-z]+@\d+[a-z]?)$/;
const WORD = /^[\s>]*(?:[-*]|\d{1,2}[.)])\s+([a-z]{3,8})\s*$/d;

/** The label with which a heading, a table's header or a line that introduces others announces credentials. */
export function announcementIn(text: string, labels: SecretLabel[] = labelsIn(text)): SecretLabel | undefined {
  if (text.length > LONGEST_ANNOUNCEMENT) return undefined;
  const group = GROUP.exec(text);
  const groups: SecretLabel[] = group
    ? [{ start: group.index, end: group.index + group[0].length, text: '', kind: 'passwords' }]
    : [];
  return [...groups, ...labels].find(({ end }) => REST.test(text.slice(end)));
}

/** With its label at a distance, a value that is a word or a small number is more likely something else. */
export function announcedAt(line: string, at: number, label: SecretLabel): SecretValue | undefined {
  const value = secretAt(line, at, label, 'linked');
  if (!value) return undefined;
  const { text } = value;
  if (/^\d+$/.test(text)) return label.kind === 'codes' || (text.length >= 6 && label.text) ? value : undefined;
  if ((!label.text || label.kind === 'everyday') && NAMES_SOMETHING.test(text)) return undefined;
  if (/\s/.test(text)) return label.kind === 'phrases' || isGrouped(text) || isSeed(text) ? value : undefined;
  return isMixed(text) || isGrouped(text) || /^[a-z]{14,}$|^[a-z]+(?:-[a-z]+){3,}$/.test(text) ? value : undefined;
}

function isInUrl(line: string, at: number): boolean {
  return /:\/\/\S*$/.test(line.slice(Math.max(0, at - 200), at)) || line.startsWith('//', at);
}

/** The values of a line below an announcement: all that it holds, or what ends a field of it. */
export function announcedValues(line: string, label: SecretLabel): SecretMatch[] {
  if (line.length > LONGEST_LINE) return [];
  const fields = Array.from(line.matchAll(FIELD_END), ({ index, 0: sign }) => index + sign.length);
  let done = 0;
  return [MARKER.exec(line)?.[0].length ?? 0, ...fields].flatMap((at, index) => {
    if (at < done || followsPublicField(line, at) || isInUrl(line, at)) return [];
    const secret = announcedAt(line, at, label);
    const first = secret ?? valueAt(line, at);
    if (!first || !(secret || first.text === REDACTED)) return [];
    // In "host2: …" and "NAME=…" the value is yet to come.
    if (index === 0 && (/^[*_]*[:：]/.test(line.slice(first.next)) || /^[A-Z_]{3,}=[^=]/.test(first.text))) return [];
    const values = [...(secret ? [secret] : []), ...listedAfter(line, first, label)];
    const last = values.at(-1) ?? first;
    if (!REMARK_ONLY.test(line.slice(last.next)) && !isUnmistakable(last.text)) return [];
    done = last.end;
    return values.map(({ start, end }) => ({ start, end, label: 'Value under a credentials heading' }));
  });
}

/** A seed that is written as a list, a word to a line, from the line `first` on. Offsets are from that line's start. */
export function listedSeed(lines: string[], first: number): SecretMatch[] {
  const words: string[] = [];
  let [offset, start, end] = [0, 0, 0];
  for (const line of lines.slice(first, first + 24)) {
    const [from, to] = WORD.exec(line)?.indices?.[1] ?? [];
    if (from === undefined || to === undefined) break;
    if (words.push(line.slice(from, to)) === 1) start = from;
    end = offset + to;
    offset += line.length + 1;
  }
  return isSeed(words.join(' ')) ? [{ start, end, label: 'Seed phrase' }] : [];
}

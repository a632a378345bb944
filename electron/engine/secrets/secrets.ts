import { escapeMarkdown } from '@shared/wording';
import { addTo, memoized } from '../collections';
import type { Span } from '../documents/types';
import { cachedByText } from '../text/cache';
import { escapePattern } from '../text/patterns';
import { FORMATS } from './formats';
import { keyBlocks } from './key-blocks';
import { byContext } from './lines';
import { isPlaceholder } from './looks';
import type { SecretMatch } from './types';
import { vendorTokens } from './vendors';

export const MASK = '••••••';

export interface Secret extends SecretMatch {
  /** Counted from 1. */
  line: number;
}

/** A shorter known value would mask parts of ordinary words and numbers. */
const SHORTEST_KNOWN = 4;
/** No excerpt is longer. */
const LONGEST_CUT = 600;

function byFormat(text: string): SecretMatch[] {
  const found: SecretMatch[] = [];
  for (const { label, pattern } of FORMATS) {
    // `matchAll` would copy the pattern on every call, which costs more than matching.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      found.push({ start, end, label });
    }
  }
  return [...found, ...vendorTokens(text)].filter(
    ({ start, end }) => end - start >= 60 || !isPlaceholder(text.slice(start, end)),
  );
}

/** The credentials in a text, in order and without overlaps. A label names the kind, never the value. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  let line = 1;
  let lineEnd = text.indexOf('\n');
  const findings = [...keyBlocks(text), ...byFormat(text), ...byContext(text)];
  for (const finding of findings.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && finding.start < last.end) {
      last.end = Math.max(last.end, finding.end);
      continue;
    }
    for (; lineEnd !== -1 && lineEnd < finding.start; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    secrets.push({ ...finding, line });
  }
  return secrets;
}

/** A value as it is written, as it reads without Markdown, inside JSON, and line by line. */
function spellings(secret: string): string[] {
  const unescaped = secret.replace(/\\(?=\W|_)/g, '');
  return [
    secret,
    unescaped,
    unescaped.replace(/(\*{1,3}|~~|`)(.+?)\1/g, '$2'),
    unescaped.replace(/(\*{1,3}|_{1,3}|~~|`)(.+?)\1/g, '$2'),
    unescaped.replace(/[*`]|~~/g, ''),
    unescaped.replace(/[*_`~]/g, ''),
    escapeMarkdown(secret),
    JSON.stringify(secret).slice(1, -1),
    ...secret.split('\n').map((line) => line.trim()),
    ...(/\n|\\n/.test(secret) ? (secret.replace(/\\+[nr]/g, ' ').match(/[A-Za-z\d+/=]{9,}/g) ?? []) : []),
  ];
}

function literal(value: string): string {
  const escaped = escapePattern(value);
  // A PIN must not blank out the middle of a longer number, nor a short word that of a longer one.
  if (/^\d+$/.test(value)) return `(?<!\\d)${escaped}(?!\\d)`;
  return /^[a-z]{1,8}$/i.test(value) ? `(?<![A-Za-z])${escaped}(?![A-Za-z])` : escaped;
}

export function patternOf(values: string[]): RegExp | null {
  const longestFirst = values.toSorted((a, b) => b.length - a.length);
  return values.length ? new RegExp(longestFirst.map(literal).join('|'), 'g') : null;
}

/** Sorted, with those that overlap joined. */
export function inOrder(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

export function overwritten(text: string, spans: Span[], word: string): string {
  let [result, done] = ['', 0];
  for (const { start, end } of inOrder(spans)) {
    result += text.slice(done, start) + word;
    done = end;
  }
  return result + text.slice(done);
}

/** Finds the beginnings of values that an ellipsis has cut short, as in a title. */
function createCutFinder(values: string[]): (text: string) => Span[] {
  const byOpening = new Map<string, string[]>();
  for (const value of values) addTo(byOpening, value.slice(0, SHORTEST_KNOWN), value);
  return (text) => {
    const spans: Span[] = [];
    for (let from = 0, end = text.indexOf('…'); end !== -1; from = end + 1, end = text.indexOf('…', from)) {
      const offset = Math.max(from, end - LONGEST_CUT);
      // An underscore is escaped only once the cut has made it the last character.
      const lead = text.slice(offset, end).replace(/\\_$/, '_');
      for (let at = 0; at <= lead.length - SHORTEST_KNOWN; at++) {
        const candidates = byOpening.get(lead.slice(at, at + SHORTEST_KNOWN));
        if (candidates?.some((value) => value.startsWith(lead.slice(at)))) spans.push({ start: offset + at, end });
      }
    }
    return spans;
  };
}

/** Hides the known values wherever they occur, even far from their labels, and whatever else looks like a secret. */
export function createMask(secrets: string[]): (text: string) => string {
  const known = [...new Set(secrets.flatMap(spellings))].filter((value) => value.length >= SHORTEST_KNOWN);
  const pattern = patternOf(known);
  const findCuts = createCutFinder(known);
  return cachedByText((text) => {
    // All are located in the original, since masking one could hide the shape of another.
    const spans: Span[] = [...findSecrets(text), ...findCuts(text)];
    for (const match of pattern ? text.matchAll(pattern) : [])
      spans.push({ start: match.index, end: match.index + match[0].length });
    return overwritten(text, spans, MASK);
  });
}

/** The mask for excerpts of one file. A secret's label may be in the heading above it, so the file is searched whole. */
export const maskFor = memoized(({ text, secrets }: { text: string; secrets: Secret[] }) =>
  createMask(secrets.map(({ start, end }) => text.slice(start, end))),
);

import { FORMATS } from './secrets/formats';
import {
  announcedValue,
  announcesSecrets,
  columnValues,
  isPlaceholder,
  labelledValues,
  loginValues,
  secretColumns,
  type Finding,
} from './secrets/labelled';

export const MASK = '••••••';

export interface Secret extends Finding {
  /** Counted from 1. */
  line: number;
}

const HEADING = /^(?:#{1,6} |\*\*[^*]+\*\*[:：]?$)/;
const TABLE_RULE = /^\s*\|[\s|:-]+$/;
/** A shorter known value would mask parts of ordinary words and numbers. */
const SHORTEST_KNOWN = 4;

function byFormat(text: string): Finding[] {
  return FORMATS.flatMap(({ label, pattern }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      const value = text.slice(start, end);
      return value.length < 60 && isPlaceholder(value) ? [] : [{ start, end, label }];
    }),
  );
}

function byLabel(text: string): Finding[] {
  const found: Finding[] = [];
  let offset = 0;
  let previous = '';
  let underHeading = false;
  let columns: number[] = [];
  for (const line of text.split('\n')) {
    const isHeading = HEADING.test(line);
    if (isHeading) underHeading = announcesSecrets(line);
    if (TABLE_RULE.test(line)) columns = secretColumns(previous);
    else if (!line.includes('|')) columns = [];
    const announced = !isHeading && (underHeading || announcesSecrets(previous));
    const inLine = [
      ...labelledValues(line),
      ...loginValues(line),
      ...(announced ? announcedValue(line) : []),
      ...(columns.length ? columnValues(line, columns) : []),
    ];
    for (const { start, end, label } of inLine) found.push({ start: offset + start, end: offset + end, label });
    offset += line.length + 1;
    if (line.trim() && !line.startsWith('```')) previous = line;
  }
  return found;
}

/** The credentials in a text, in order and without overlaps. A label names the kind, never the value. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  let line = 1;
  let lineEnd = text.indexOf('\n');
  for (const finding of [...byFormat(text), ...byLabel(text)].sort((a, b) => a.start - b.start)) {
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
    JSON.stringify(secret).slice(1, -1),
    ...secret.split('\n').map((line) => line.trim()),
  ];
}

function literal(value: string): string {
  const escaped = value.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  // A PIN must not blank out the middle of a longer number, nor a short word that of a longer one.
  if (/^\d+$/.test(value)) return `(?<!\\d)${escaped}(?!\\d)`;
  return /^[a-z]{1,8}$/i.test(value) ? `(?<![A-Za-z])${escaped}(?![A-Za-z])` : escaped;
}

/** Hides the known values wherever they occur, even far from their labels, and whatever else looks like a secret. */
export function createMask(secrets: string[]): (text: string) => string {
  const known = [...new Set(secrets.flatMap(spellings))]
    .filter((value) => value.length >= SHORTEST_KNOWN)
    .sort((a, b) => b.length - a.length);
  const pattern = known.length ? new RegExp(known.map(literal).join('|'), 'g') : null;
  return (text) => {
    // Both kinds are located in the original, since masking one could hide the shape of the other.
    const spans: { start: number; end: number }[] = findSecrets(text);
    for (const match of pattern ? text.matchAll(pattern) : [])
      spans.push({ start: match.index, end: match.index + match[0].length });
    let masked = '';
    let done = 0;
    for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
      if (start >= done) masked += text.slice(done, start) + MASK;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  };
}

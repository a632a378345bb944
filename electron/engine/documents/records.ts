import { fingerprint } from '../fingerprint';
import { LIMITS } from '../limits';
import { fieldName } from './fields';
import { Lines } from './lines';
import type { Document, Span } from './types';

const TEXT_KEYS = ['what', 'text', 'content', 'summary', 'fact'];
/** How often something was observed, as a merge notes it after the words. It is no part of what they state. */
const TALLY = /(?: \(seen (\d{1,6}) times\)|（出现 (\d{1,6}) 次）)$/;

/** Reads JSONL. A line that is no object is reported, and is no statement. */
export function parseRecords(text: string): Document {
  const document: Document = {
    frontMatter: null,
    title: '',
    headings: [],
    statements: [],
    links: [],
    generated: [],
    problems: [],
  };
  const lines = new Lines(text);
  for (let line = 1; line <= lines.count && document.statements.length <= LIMITS.root.statements; line++) {
    const raw = lines.content(line);
    if (!raw.trim()) continue;
    const record = parseObject(raw);
    if (!record) {
      const message =
        'This line is not a whole JSON object; it may have been cut off. It is kept as it is: mend or remove it.';
      document.problems.push({ line, message });
      continue;
    }
    const { words } = wordingOf(record);
    const start = lines.start(line);
    document.statements.push({
      key: fingerprint(words),
      kind: 'record',
      text: words.replace(/\s+/g, ' ').trim(),
      raw,
      record,
      start,
      end: start + raw.length,
      line,
      endLine: line,
      extent: { start, end: lines.start(line + 1) },
      headings: [],
      parents: [],
      hasChildren: false,
      struck: false,
      links: [],
    });
  }
  return document;
}

function parseObject(line: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === 'object' && !Array.isArray(value) ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

/** A record's value, however its key is cased. */
export function valueIn(record: Record<string, unknown>, key: string): unknown {
  return Object.entries(record).findLast(([name]) => fieldName(name) === fieldName(key))?.[1];
}

/** What a record says, under which key, and how often that was seen. */
export function wordingOf(record: Record<string, unknown>): { key: string; words: string; seen: number } {
  const key = TEXT_KEYS.find((each) => typeof valueIn(record, each) === 'string');
  const written = key ? String(valueIn(record, key)) : '';
  const tally = TALLY.exec(written);
  return { key: key ?? 'text', words: written.slice(0, tally?.index), seen: Number(tally?.[1] ?? tally?.[2]) || 1 };
}

export function withTally(words: string, seen: number): string {
  return /\p{Script=Han}/u.test(words) ? `${words}（出现 ${seen} 次）` : `${words} (seen ${seen} times)`;
}

export interface JsonMember extends Span {
  key: string;
  /** The JSON of its value, exactly as written. The span covers this. */
  source: string;
}

/** The top-level members of a line that is a JSON object, by `fieldName`. */
export function membersOf(line: string): Map<string, JsonMember> {
  const members = new Map<string, JsonMember>();
  let depth = 0;
  let key: string | undefined;
  let from = 0;
  for (let at = 0; at < line.length; at++) {
    const mark = line.charAt(at);
    if (mark === '"') {
      const opening = at++;
      while (at < line.length && line[at] !== '"') at += line[at] === '\\' ? 2 : 1;
      key ??= JSON.parse(line.slice(opening, at + 1)) as string;
    } else if (depth === 1 && mark === ':') from = at + 1;
    else if (depth === 1 && key !== undefined && ',}'.includes(mark)) {
      const source = line.slice(from, at).trim();
      const start = line.indexOf(source, from);
      members.set(fieldName(key), { key, source, start, end: start + source.length });
      key = undefined;
    } else if ('{['.includes(mark)) depth++;
    else if ('}]'.includes(mark)) depth--;
  }
  return members;
}

/**
 * Sets members to the given JSON, and leaves every other byte alone. Parsing and serialising the line would round ids
 * above 2^53.
 */
export function setMembers(line: string, sources: Iterable<[key: string, source: string]>): string {
  const members = membersOf(line);
  const all = [...members.values()];
  const end = all.reduce((last, member) => Math.max(last, member.end), 0);
  const gap = all.some(({ start }) => line[start - 1] === ' ') ? ' ' : '';
  const changed: JsonMember[] = [];
  let added = '';
  for (const [key, source] of sources) {
    const member = members.get(fieldName(key));
    if (member) changed.push({ ...member, source });
    else added += `,${gap}${JSON.stringify(key)}:${gap}${source}`;
  }
  return changed
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, member) => text.slice(0, member.start) + member.source + text.slice(member.end),
      line.slice(0, end) + added + line.slice(end),
    );
}

import { fingerprint } from '../fingerprint';
import { Lines } from './lines';
import type { Document } from './types';

const TEXT_KEYS = ['what', 'text', 'content', 'summary', 'fact'];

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
  for (let line = 1; line <= lines.count; line++) {
    const raw = lines.content(line);
    if (!raw.trim()) continue;
    const record = parseObject(raw);
    if (!record) {
      const message =
        'This line is not a whole JSON object; it may have been cut off. It is kept as it is: mend or remove it.';
      document.problems.push({ line, message });
      continue;
    }
    const words = TEXT_KEYS.map((key) => record[key]).find((value) => typeof value === 'string') ?? '';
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

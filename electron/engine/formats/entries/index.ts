import { decode } from '../../documents/encoding';
import { Lines } from '../../documents/lines';
import { finished } from '../../documents/parse';
import { StatementReader } from '../../documents/statements';
import type { Document } from '../../documents/types';
import { mergeTexts } from '../../splices/rebase';
import type { Format } from '../types';
import { entriesIn, form, JOINT } from './form';

const BULLET = /^[-*+] (?:\[[ xX]\] )?/;

/** Hermes' files: entries joined by a line of `§`, in UTF-8, with no heading and no final newline. */
export const entries: Format = {
  name: 'entries',
  parse,
  append: (text, _document, additions) =>
    additions.map(({ text: lines, by }) => ({
      ...{ start: text.length, end: text.length, by },
      text: `${form.separator}\n${asEntries(lines).join(JOINT)}\n`,
    })),
  encode: (text, original) => bytesOf(entriesIn(text.replace(/\r\n?/g, '\n')).join(JOINT), original),
  merge,
  lateLines,
  form,
};

function parse(text: string): Document {
  const lines = new Lines(text);
  const reader = new StatementReader(text, lines);
  for (const block of form.parts(lines)) reader.read(block);
  const { statements, links } = reader;
  return finished({ frontMatter: null, title: '', headings: [], statements, links, generated: [], problems: [] }, text);
}

/** Rules and readers add bullets. Each becomes an entry, without its marker. */
function asEntries(lines: string): string[] {
  const items = lines.trim().split(/\n(?=[-*+] )/);
  return items.every((item) => BULLET.test(item)) ? items.map((item) => item.replace(BULLET, '')) : [lines.trim()];
}

/** On Windows, Hermes itself writes `\r\n`. */
function bytesOf(joined: string, original?: Uint8Array | null): Uint8Array {
  return Buffer.from(Buffer.from(original ?? []).includes('\r\n') ? joined.replaceAll('\n', '\r\n') : joined);
}

/** Entry by entry, since one separator is like another; then line by line, where both changed the same entry. */
function merge(base: string, wanted: string, current: string): string | null {
  const listed = (text: string): string =>
    entriesIn(text)
      .map((entry) => `${JSON.stringify(entry)}\n`)
      .join('');
  const merged = mergeTexts(listed(base), listed(wanted), listed(current));
  if (merged === null) return mergeTexts(base, wanted, current);
  const all = merged.split('\n').flatMap((line) => (line ? (JSON.parse(line) as string) : []));
  return all.length ? `${all.join(JOINT)}\n` : '';
}

function lateLines(bytes: Uint8Array, known: (Uint8Array | null)[], current: Uint8Array | null): Uint8Array | null {
  const entriesOf = (each: Uint8Array | null): string[] => {
    const decoded = decode(each ?? Buffer.alloc(0));
    return entriesIn('text' in decoded ? decoded.text : Buffer.from(each ?? []).toString());
  };
  const seen = new Set([...known, current].flatMap(entriesOf).flatMap((entry) => entry.split('\n')));
  const fresh = entriesOf(bytes).flatMap((entry) => {
    const lines = entry.split('\n').filter((line) => !seen.has(line));
    return entriesIn(lines.join('\n'));
  });
  if (fresh.length === 0) return null;
  // No leading newline is needed: appending ends the file's last line first.
  return bytesOf((current?.length ? `${form.separator}\n` : '') + fresh.join(JOINT), current);
}

import type { Block } from '../../documents/blocks';
import { Lines } from '../../documents/lines';
import type { Span } from '../../documents/types';
import type { Splice } from '../../splices/revision';
import type { Form } from '../types';

const SEPARATOR = '§';
export const JOINT = `\n${SEPARATOR}\n`;

/** Hermes trims with Python, which takes more for white space than JavaScript does. */
const SPACE = new Set(' \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000');
const isSpace = (character: string): boolean => SPACE.has(character) || /[\u2000-\u200a]/.test(character);

function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && isSpace(text.charAt(start))) start++;
  while (start < end && isSpace(text.charAt(end - 1))) end--;
  return { start, end };
}

/**
 * The span of each entry. A `§` with spaces around it counts as text, but not at an entry's edge, where trimming would
 * make it a separator.
 */
function spansOf(lines: Lines): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (let line = 1; line <= lines.count; line++) {
    const [start, content] = [lines.start(line), lines.content(line)];
    if (content === SEPARATOR) open = undefined;
    const words = trimmed(lines.text, { start, end: start + content.length });
    if (['', SEPARATOR].includes(lines.text.slice(words.start, words.end))) continue;
    if (open) open.end = words.end;
    else spans.push((open = words));
  }
  return spans;
}

export function entriesIn(text: string): string[] {
  return spansOf(new Lines(text)).map(({ start, end }) => text.slice(start, end));
}

/** An entry is one memory, as a bullet is. */
function parts(lines: Lines): Block[] {
  return spansOf(lines).map((span) => ({
    ...{ ...span, type: 'bullet', indent: 0 },
    line: lines.lineAt(span.start),
    endLine: lines.lineAt(span.end - 1),
  }));
}

/** Leaves nothing before the first entry, one separator between entries, and one newline after the last. */
function mend(text: string): Splice[] {
  const spans = spansOf(new Lines(text));
  const gaps = [0, ...spans.map(({ end }) => end)].map((start, index) => ({
    start,
    end: spans[index]?.start ?? text.length,
    wanted: index === 0 ? '' : index === spans.length ? '\n' : JOINT,
  }));
  return gaps.flatMap(({ start, end, wanted }) => {
    const found = text.slice(start, end).indexOf(wanted);
    if (found < 0) return { start, end, text: wanted, by: '' };
    const around = [
      { start, end: start + found },
      { start: start + found + wanted.length, end },
    ];
    return around.filter((cut) => cut.start < cut.end).map((cut) => ({ ...cut, text: '', by: '' }));
  });
}

function isEmptyAt(text: string, offset: number): boolean {
  const padded = `${JOINT}${text}${JOINT}`;
  const at = offset + JOINT.length;
  const start = padded.lastIndexOf(JOINT, offset) + JOINT.length;
  return entriesIn(padded.slice(start, Math.max(start, padded.indexOf(JOINT, at - 1)))).length === 0;
}

export const form: Form = { separator: SEPARATOR, parts, mend, isEmptyAt };

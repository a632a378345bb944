import { diffLines } from 'diff';
import type { Span } from '../documents/types';
import { Revision, type Splice } from './revision';

/** The splices of whole lines that turn one text into another. */
export function lineSplices(from: string, to: string): Splice[] {
  const splices: Splice[] = [];
  let offset = 0;
  let open: Splice | undefined;
  for (const { added, removed, value } of diffLines(from, to)) {
    if (added || removed) {
      if (!open) splices.push((open = { start: offset, end: offset, text: '', by: '' }));
      if (added) open.text += value;
      else open.end += value.length;
    } else open = undefined;
    if (!added) offset += value.length;
  }
  return splices;
}

/**
 * Finds where in `current` to make a splice of `base`. Null if someone has changed its lines since, or has written a
 * sub-bullet under one that it removes: that would become another fact's.
 */
export function tracker(base: string, current: string): (splice: Span & { text: string }) => Span | null {
  const since = new Revision(base, lineSplices(base, current));
  const writtenAt = new Map(since.splices.map(({ at, text }) => [at, text]));
  return (splice) => {
    const { span, crossed } = since.carry(splice);
    if (crossed.length) return null;
    const children = INDENTED.exec(writtenAt.get(span.end) ?? '')?.[0];
    if (!children) return span;
    const depth = indentOf(children);
    const holdsParent = (text: string): boolean =>
      text.split('\n').some((line) => line.trim() && indentOf(line) < depth);
    if (span.start < span.end)
      return holdsParent(current.slice(span.start, span.end)) && isLineStart(current, span.start) ? null : span;
    // A restored line must not come between a bullet and the children that it has gained since.
    const shift = holdsParent(splice.text) ? children.length : 0;
    return { start: span.start + shift, end: span.end + shift };
  };
}

const INDENTED = /^(?:\n*[ \t]+\S.*\n)+/;

function indentOf(text: string): number {
  return /^\n*([ \t]*)/.exec(text)?.[1]?.length ?? 0;
}

function isLineStart(text: string, offset: number): boolean {
  return offset === 0 || text[offset - 1] === '\n' || text[offset] === '\n';
}

/**
 * Makes on `current` the changes that lead from `base` to `wanted`; null when both changed the same line. Unlike
 * diff3 it accepts changes to neighbouring lines, since agents append right where Winnow last wrote.
 */
export function mergeTexts(base: string, wanted: string, current: string): string | null {
  const track = tracker(base, current);
  const splices: Splice[] = [];
  for (const splice of lineSplices(base, wanted)) {
    const span = track(splice);
    if (!span) return null;
    const isThereAlready =
      span.start === span.end &&
      current.startsWith(splice.text, span.start) &&
      !base.startsWith(splice.text, splice.start);
    if (!isThereAlready) splices.push({ ...splice, ...span });
  }
  return new Revision(current, splices).text;
}

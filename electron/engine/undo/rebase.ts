import { diffLines } from 'diff';
import type { Span } from '../documents/types';
import { Revision, type Splice } from '../tree/revision';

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

/** Finds spans of `base` again in `current`. Null for a span whose lines someone has changed since. */
export function tracker(base: string, current: string): (span: Span) => Span | null {
  const since = new Revision(base, lineSplices(base, current));
  return (span) => {
    const { span: carried, crossed } = since.carry(span);
    return crossed.length ? null : carried;
  };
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

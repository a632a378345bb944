import { lastAtMost } from '../collections';
import type { Span } from '../documents/types';

export interface Splice extends Span {
  text: string;
  /** The proposal that makes it. */
  by: string;
  /** It only makes a link follow a move. */
  followsMove?: boolean;
  /** What takes it back, where that is more than it removed. */
  inverse?: string;
}

/** One round of splices on a text, which can map offsets both ways. */
export class Revision {
  readonly text: string;
  /** In order and apart, each with what it cut and where its text starts afterwards. */
  readonly splices: (Splice & { removed: string; at: number })[] = [];
  private readonly starts: number[];
  private readonly ats: number[];

  /**
   * Splices may overlap only where they are the same, or both only delete. `mendsForm` is set for a round that
   * is no proposal's, and only keeps the file in its format's form.
   */
  constructor(
    before: string,
    splices: Splice[],
    readonly mendsForm = false,
  ) {
    const parts: string[] = [];
    let read = 0;
    let written = 0;
    let previous: Splice | undefined;
    for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      if (previous?.start === splice.start && previous.end === splice.end && previous.text === splice.text) continue;
      previous = splice;
      const start = Math.max(splice.start, read);
      if (splice.end < start) continue;
      parts.push(before.slice(read, start), splice.text);
      written += start - read;
      this.splices.push({ ...splice, start, removed: before.slice(start, splice.end), at: written });
      written += splice.text.length;
      read = splice.end;
    }
    this.text = parts.join('') + before.slice(read);
    this.starts = this.splices.map(({ start }) => start);
    this.ats = this.splices.map(({ at }) => at);
  }

  /** An offset in new text maps to where that text was put. */
  backward(offset: number): number {
    const splice = this.splices[lastAtMost(this.ats, offset)];
    if (!splice) return offset;
    const past = offset - splice.at - splice.text.length;
    return past < 0 ? splice.start : splice.end + past;
  }

  /** The proposal that wrote the text at an offset, if it is new. */
  authorAt(offset: number): string | undefined {
    const splice = this.splices[lastAtMost(this.ats, offset)];
    return splice && offset < splice.at + splice.text.length ? splice.by : undefined;
  }

  /** Where a span lies afterwards, and the splices that cut into it. Text put at its edges stays outside it. */
  carry({ start, end }: Span): { span: Span; crossed: Revision['splices'] } {
    const upTo = (offset: number): number => lastAtMost(this.starts, offset);
    const shiftAfter = (index: number): number => {
      const splice = this.splices[index];
      return splice ? splice.at + splice.text.length - splice.end : 0;
    };
    const last = upTo(end - 1);
    let first = last + 1;
    while ((this.splices[first - 1]?.end ?? -1) > start) first--;
    const crossed = this.splices.slice(first, last + 1);
    return { span: { start: start + shiftAfter(first - 1), end: end + shiftAfter(last) }, crossed };
  }

  /** Like `forward`, but an offset that was cut maps to where the cut is. */
  nearest(offset: number): number {
    return this.forward(offset) ?? this.splices[lastAtMost(this.starts, offset)]?.at ?? 0;
  }

  /** Null for an offset that was cut. The start of a replaced span maps to the start of its replacement. */
  forward(offset: number): number | null {
    const splice = this.splices[lastAtMost(this.starts, offset)];
    if (!splice) return offset;
    if (offset >= splice.end) return splice.at + splice.text.length + offset - splice.end;
    return offset === splice.start && splice.text ? splice.at : null;
  }
}

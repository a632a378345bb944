import { decode } from '../documents/encoding';
import type { Format, Formats } from '../formats/types';
import type { Bytes } from '../splices/lines';

/** One file of a run. Null means absent; differing paths, that it moved. */
export interface Image {
  pathBefore: string;
  pathAfter: string;
  before: Bytes;
  after: Bytes;
}

export function sameBytes(a: Bytes, b: Bytes): boolean {
  return a && b ? Buffer.compare(a, b) === 0 : a === b;
}

export function textOf(bytes: Bytes): string | null {
  const decoded = bytes ? decode(bytes) : { text: '' };
  return 'text' in decoded ? decoded.text : null;
}

/**
 * What takes a file back to how it was before the run, keeping what was written to it since: its content by path.
 * Null when the two cannot both be had.
 */
export function restore(image: Image, read: (path: string) => Bytes, formats: Formats): Map<string, Bytes> | null {
  const { pathBefore, pathAfter, before } = image;
  const content = contentToRestore(image, read(pathAfter), formats(pathAfter));
  if (pathBefore === pathAfter) return content === undefined ? null : new Map([[pathBefore, content]]);

  const atOldPlace = read(pathBefore);
  if (atOldPlace && !read(pathAfter)) return sameBytes(atOldPlace, before) ? new Map() : null;
  if (!content || atOldPlace) return null;
  return new Map([
    [pathBefore, content],
    [pathAfter, null],
  ]);
}

function contentToRestore({ before, after }: Image, current: Bytes, format: Format): Bytes | undefined {
  if (sameBytes(current, after) || sameBytes(current, before)) return before;
  if (!current || !after) return undefined;
  if (sameBytes(before, after)) return current;
  const [base, wanted, now] = [textOf(after), textOf(before), textOf(current)];
  const merged = base === null || wanted === null || now === null ? null : format.merge(base, wanted, now);
  return merged === null ? undefined : format.encode(merged, current);
}

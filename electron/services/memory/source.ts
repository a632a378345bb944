import type { SourceText } from '@shared/calls/memory';
import { WinnowError } from '@shared/errors';
import { linesOf, maskedLines } from '../../engine/secrets/masked-lines';
import type { Tree } from '../../engine/tree/tree';

/** Reads from the scanned tree and never from the disk, so no path can lead outside the root. */
export function readSource(tree: Tree, path: string, mask: (text: string) => string, reveal = false): SourceText {
  if (!tree.has(path)) throw new WinnowError('usage', `${path} is not a file of this root.`);
  if (!tree.isRead(path)) throw new WinnowError('usage', `${path} could not be read as text.`);
  const text = tree.text(path);
  return { lines: reveal ? linesOf(text) : maskedLines(text, mask), hasSecrets: mask(text) !== text };
}

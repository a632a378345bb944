import type { SourceFile } from '@shared/calls/source';
import { WinnowError } from '@shared/errors';
import { diffArrays } from 'diff';
import { MASK } from '../engine/secrets/secrets';
import type { Tree } from '../engine/tree/tree';

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** A private key is masked as one line, which would renumber everything below it. */
function realigned(original: string[], masked: string[]): string[] {
  if (masked.length === original.length) return masked;
  let owed = 0;
  const padding = (): string[] => Array<string>(Math.max(0, owed)).fill(MASK);
  const lines = diffArrays(original, masked).flatMap(({ value, added, removed }) => {
    if (added || removed) {
      owed += removed ? value.length : -value.length;
      return added ? value : [];
    }
    const padded = [...padding(), ...value];
    owed = 0;
    return padded;
  });
  return [...lines, ...padding()];
}

/** Reads from the scanned tree and never from the disk, so no path can lead outside the root. */
export function readSource(tree: Tree, path: string, mask: (text: string) => string, reveal = false): SourceFile {
  if (!tree.has(path)) throw new WinnowError('usage', `${path} is not a file of this root.`);
  if (!tree.isRead(path)) throw new WinnowError('usage', `${path} could not be read as text.`);
  const text = tree.text(path);
  const masked = mask(text);
  const lines = linesOf(text);
  return { lines: reveal ? lines : realigned(lines, linesOf(masked)), hasSecrets: masked !== text };
}

import { diffArrays } from 'diff';
import { MASK } from './secrets';

export function linesOf(text: string): string[] {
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

/** A text's lines with secrets masked, each at its own number. */
export function maskedLines(text: string, mask: (text: string) => string): string[] {
  return realigned(linesOf(text), linesOf(mask(text)));
}

import { memoized, unique } from '../collections';
import { type Assertion, type Contradiction, entriesOf, type Side, type SourceFile } from '../judgement/types';
import { isSelf } from '../tree/common-names';

/** An instruction file as if it could be corrected like any note. */
export const asMemory = memoized((file: SourceFile): SourceFile =>
  file.role === 'identity' ? { ...file, role: 'store' } : file,
);

/** The instruction files on its sides that an answer may name. */
export function instructionsIn({ sides }: Contradiction): string[] {
  const files = entriesOf(...sides).map(({ file }) => file);
  return unique(files.filter(({ role, path }) => role === 'identity' && !isSelf(path)).map(({ path }) => path));
}

/** The contradiction with these instruction files as open to correction as memory is. */
export function opened(contradiction: Contradiction, named: string[] = []): Contradiction {
  const files = instructionsIn(contradiction).filter((path) => named.includes(path));
  if (files.length === 0) return contradiction;
  const entryOf = (entry: Assertion): Assertion =>
    files.includes(entry.file.path) ? { ...entry, file: asMemory(entry.file) } : entry;
  const sideOf = (side: Side): Side => ({ ...side, entry: entryOf(side.entry), copies: side.copies.map(entryOf) });
  const [a, b, ...others] = contradiction.sides;
  return { ...contradiction, sides: [sideOf(a), sideOf(b), ...others.map(sideOf)] };
}

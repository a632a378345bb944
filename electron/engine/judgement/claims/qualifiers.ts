import { memoized } from '../../collections';
import type { Qualifier } from '../../text/languages/types';

export type Qualifiers = ReadonlySet<Qualifier>;

export const UNQUALIFIED: Qualifiers = new Set();

const extensionsOf = memoized<Qualifiers, Map<Qualifier, Qualifiers>>(() => new Map());

/** There are few combinations, so all claims with the same one share a set. */
export function qualified(qualifiers: Qualifiers, added: Qualifier | undefined): Qualifiers {
  if (!added || qualifiers.has(added)) return qualifiers;
  const extensions = extensionsOf(qualifiers);
  const extended = extensions.get(added) ?? new Set([...qualifiers, added]);
  extensions.set(added, extended);
  return extended;
}

import type { ParsedCorpus } from '../parsed-entries';
import type { Assertion, Contradiction, Side } from '../types';

type StoredAssertion = Pick<Assertion, 'claim' | 'kind'> & { path: string; index: number };
type StoredSide = Pick<Side, 'date'> & { entry: StoredAssertion; copies: StoredAssertion[] };

/** A contradiction as it is cached, with each statement named by its place. */
export type StoredContradiction = Omit<Contradiction, 'sides'> & { sides: StoredSide[] };

export function stored(contradiction: Contradiction): StoredContradiction {
  const placed = ({ file, statement, claim, kind }: Assertion): StoredAssertion => ({
    path: file.path,
    index: file.document.statements.indexOf(statement),
    claim,
    kind,
  });
  const sides = contradiction.sides.map(({ entry, copies, date }) => ({
    entry: placed(entry),
    copies: copies.map(placed),
    date,
  }));
  return { ...contradiction, sides };
}

export function restored(contradiction: StoredContradiction, parsed: ParsedCorpus): Contradiction {
  const found = ({ path, index, claim, kind }: StoredAssertion): Assertion => ({
    ...parsed.statementAt(path, index),
    claim,
    kind,
  });
  const sides = contradiction.sides.map(({ entry, copies, date }) => ({
    entry: found(entry),
    copies: copies.map(found),
    date,
  }));
  return { ...contradiction, sides: sides as Contradiction['sides'] };
}

import type { GraphEdge } from '@shared/graph';
import { sidesOf } from '@shared/plan';
import { groupBy } from '../collections';
import { contradictedIn } from '../judgement/types';
import type { Audit } from '../plan/audit';
import { touches } from './memories';
import type { Memory } from './types';

export interface GraphContradictions {
  /** The ids of the memories that each row is about, by the row's id. */
  rows: Map<string, string[]>;
  /** Between the sides of a reader's rows. Those of the rules are edges already. */
  edges: GraphEdge[];
}

/** A memory is contradicted also where the other side is no node, such as an instruction file or the owner's word. */
export function contradictionsAmong(memories: Memory[], { contradictions }: Audit): GraphContradictions {
  const byPath = groupBy(memories, ({ entry }) => entry.file.path);
  const found: GraphContradictions = { rows: new Map(), edges: [] };
  for (const { row, judged } of contradictions) {
    // The rules know the very sentence, and a reader only its line.
    const statements = judged && new Set(contradictedIn([judged]).map(({ statement }) => statement));
    const sides = sidesOf(row).map((side) =>
      [side, ...side.copies]
        .flatMap((place) => byPath.get(place.path)?.filter((memory) => touches(place, memory)) ?? [])
        .filter(({ entries }) => !statements || entries.some(({ statement }) => statements.has(statement)))
        .map(({ id }) => id),
    );
    found.rows.set(row.id, sides.flat());
    const [a, ...others] = sides.flatMap((ids) => ids[0] ?? []);
    for (const b of judged ? [] : others)
      if (a && a !== b) found.edges.push({ a, b, kind: 'contradiction', strength: 1 });
  }
  return found;
}

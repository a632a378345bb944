import type { Contradiction, ContradictionSide, Place } from '@shared/plan';
import { fingerprint } from '../fingerprint';
import type { Conflict, ConflictSide, Entry } from '../judgement/types';
import { isEditable } from '../rules/corrections';
import type { Situation } from '../rules/types';
import type { Tree } from '../tree/tree';

/** A conflict with its row in the contradictions table. */
export interface Dispute {
  conflict: Conflict;
  row: Contradiction;
}

export function disputesOf(conflicts: Conflict[], situation: Situation): Dispute[] {
  const { disk, layout } = situation;
  const taken = new Set<string>();
  return conflicts.map((judged) => {
    const conflict = { ...judged, ...layout.recommend?.(judged, situation) };
    const { a, b, nature, recommended, why, confidence } = conflict;
    // Paths are left out where they can be, so that an answer outlasts the folding or archiving of a file.
    let id = fingerprint('contradiction', ...[a, b].map(({ entry }) => entry.statement.key).sort());
    if (taken.has(id)) id = fingerprint(id, a.entry.file.path, b.entry.file.path);
    taken.add(id);
    return { conflict, row: { id, a: sideOf(a, disk), b: sideOf(b, disk), nature, recommended, why, confidence } };
  });
}

function sideOf({ entry, copies, date, differs }: ConflictSide, disk: Tree): ContradictionSide {
  return {
    ...disk.quote(entry.file.path, entry.statement),
    date,
    copies: copies.map(placeOf),
    store: entry.file.store,
    editable: [entry, ...copies].some(isEditable),
    differs,
  };
}

function placeOf({ file, statement }: Entry): Place {
  return { path: file.path, line: statement.line, endLine: statement.endLine };
}

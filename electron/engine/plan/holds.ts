import type { Decisions } from '@shared/decisions';
import { type Place, placesOf } from '@shared/plan';
import { addTo, unique } from '../collections';
import type { Audit } from './audit';
import type { Reach } from './reach';

export type Holds = (sources: Place[], reach: Reach) => string[];

/** Tells which open contradictions hold a proposal back. */
export function holdsOf({ contradictions, situation: { layout, disk } }: Audit, answers: Decisions['answers']): Holds {
  const open = contradictions
    .map(({ row }) => row)
    .filter(({ id, confidence }) => confidence === 'likely' && !answers[id]);
  const byPath = new Map<string, (Place & { id: string })[]>();
  for (const row of open) {
    for (const place of placesOf(row)) addTo(byPath, place.path, { ...place, id: row.id });
  }
  const index = layout.holds === 'files-and-index' ? layout.indexPath(disk) : null;

  return (sources, { files, departing }) => {
    if (index !== null && files.includes(index)) return open.map(({ id }) => id);
    const onFiles = (layout.holds === 'statements' ? departing : files).flatMap((path) => byPath.get(path) ?? []);
    const onStatements = sources.flatMap(({ path, line, endLine }) =>
      layout.holds === 'files-and-index'
        ? []
        : (byPath.get(path) ?? []).filter((place) => place.line <= endLine && line <= place.endLine),
    );
    return unique([...onFiles, ...onStatements].map(({ id }) => id));
  };
}

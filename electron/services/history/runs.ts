import { DREAM_HEADING, type RunSummary } from '@shared/runs';
import type { RunRecord } from '../../adapters/state/run-record';

/** Newest first. What is undone follows from the later runs, so no record is rewritten. */
export function summarise(records: RunRecord[]): RunSummary[] {
  const undoneIn = new Map<string, Set<string>>();
  return records.toReversed().map(({ run, kind, at, title, report, undoes, commit, writes, changes }) => {
    const reverted = undoneIn.get(run);
    const standing = changes.filter(({ id }) => !reverted?.has(id));
    const undone = reverted !== undefined && standing.length === 0;
    if (undoes && !undone)
      undoneIn.set(undoes, new Set([...(undoneIn.get(undoes) ?? []), ...standing.map(({ id }) => id)]));
    return {
      ...{ run, kind, at, title, report, undone, undoes, commit },
      // Its report is the only sign that every stored run has.
      ...(`\n${report}`.includes(`\n${DREAM_HEADING}`) && { dream: true as const }),
      changes: changes.map((change) => ({
        id: change.id,
        kind: change.kind,
        title: change.title,
        undone: Boolean(reverted?.has(change.id)),
      })),
      files: writes.map(({ path }) => path).sort(),
    };
  });
}

import type { RootOverview } from '@shared/review';
import { nameOfRoot, titleOf } from '../../adapters/agents/titles';
import { isInRepository } from '../../adapters/git';
import { addDays, dayIn } from '../../engine/documents/dates';
import { createMask } from '../../engine/secrets/secrets';
import type { Situation } from '../../engine/contract/types';
import { summarise } from '../history/runs';
import type { Workspace } from '../workspace/workspace';

export async function overviewOf({ root, state }: Workspace, situation: Situation): Promise<RootOverview> {
  const { layout, disk, today } = situation;
  const measured = layout.measure(disk, situation);
  const lastRun = summarise(state.runs()).find(({ kind, undone }) => kind === 'apply' && !undone)?.at ?? null;
  const lastScan = state.lastScan();
  const index = layout.indexPath(disk) ?? undefined;
  const isGenerated = index && layout.classify(disk, index)?.isGenerated;
  const mask = createMask([]);
  const journals = (catchUp: boolean): number => layout.distils?.({ ...situation, options: { catchUp } }).length ?? 0;
  return {
    root,
    name: nameOfRoot(root),
    title: titleOf(root, layout.name),
    layout: layout.name,
    index,
    budget: measured && { unit: measured.unit, limit: measured.limit, before: measured.used, after: measured.used },
    stores: layout.stores(disk),
    understood: (layout.understood?.(disk, situation) ?? []).map(({ label, items }) => ({
      label,
      items: items.map(mask),
    })),
    options: isGenerated ? layout.options : [...layout.options, 'redact'],
    olderJournals: journals(true) - journals(false),
    shownPaths: Object.fromEntries(disk.surroundings.instructions.map(({ path, shownPath }) => [path, shownPath])),
    inGit: !layout.neverCommits && (await isInRepository(root)),
    lastRun,
    lastScan: lastScan && (!lastRun || new Date(lastScan.at) >= new Date(lastRun)) ? lastScan : null,
    nextRun: lastRun ? addDays(dayIn(new Date(lastRun), situation), layout.daysBetweenRuns) : today,
  };
}

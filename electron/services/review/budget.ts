import type { Params } from '@shared/api';
import type { BudgetView } from '@shared/budget';
import type { Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import { loadedView, passageId } from '../../engine/layouts/loaded-view';
import { ledgerKey } from '../../engine/contract/ledger';
import type { Planner } from '../../engine/plan/planner';
import { contextOnDisk } from '../../engine/plan/rule-context';
import { choiceNote, marksOf } from '../../engine/rules/demotion-choices';
import type { Situation } from '../../engine/contract/types';
import type { Workspace } from '../workspace/workspace';

/** For each file; the oldest go first. */
const MOST_POINTS = 200;

/** Adds a point for each loaded file whose size differs from its last one. */
export function recordSizes({ state }: Workspace, situation: Situation): void {
  const series = state.sizes();
  const changed = (situation.layout.loaded?.(situation.disk, situation) ?? []).flatMap(({ path, unit, used }) => {
    const points = series[path] ?? [];
    if (points.at(-1)?.used === used && points.at(-1)?.unit === unit) return [];
    return [[path, [...points, { at: situation.now.toISOString(), unit, used }].slice(-MOST_POINTS)] as const];
  });
  if (changed.length) state.saveSizes({ ...series, ...Object.fromEntries(changed) });
}

export function budgetView({ state }: Workspace, planner: Planner, decisions: Decisions): BudgetView {
  const context = contextOnDisk(planner.audit);
  const { layout, disk } = context;
  const { steps, tree } = planner.forecast(decisions);
  const outlook = { tree, proposals: steps.flatMap(({ taken, proposal }) => (taken ? proposal : [])) };
  const series = state.sizes();
  return {
    files: (layout.loaded?.(disk, context) ?? []).map((file) => ({
      ...loadedView(context, file, outlook, planner.audit.mask),
      series: (series[file.path] ?? []).filter(({ unit }) => unit === file.unit).map(({ at, used }) => ({ at, used })),
    })),
    imports: layout.imported?.(disk) ?? [],
    withoutIndex: layout.withoutIndex,
  };
}

export function chooseDemotion(
  { state }: Workspace,
  planner: Planner,
  { path, passages, choice }: Omit<Params<'chooseDemotion'>, 'root'>,
): void {
  const context = contextOnDisk(planner.audit);
  const isLoaded = context.layout.loaded?.(context.disk, context).some((file) => file.path === path);
  const wanted = new Set(passages);
  const movable = (isLoaded && context.layout.movable?.(context, path)) || [];
  const chosen = movable.filter((passage) => wanted.has(passageId(passage)));
  if (new Set(chosen.map(passageId)).size < wanted.size)
    throw new WinnowError('usage', `Those lines are no longer in ${path}, or cannot be moved. Scan again.`);
  state.updateLedger(
    chosen.flatMap(marksOf).map((mark) => ({ key: ledgerKey.note(choiceNote(path, mark)), value: choice })),
  );
}

import type { Corrections, RootOutcome, RootPreview } from '@shared/across';
import type { HandChange } from '@shared/by-hand';
import { errorInfo, WinnowError } from '@shared/errors';
import type { RootListing } from '@shared/review';
import { shorten } from '@shared/wording';
import { deskOf, idOfChange } from '../../engine/by-hand/drafts';
import { groupBy } from '../../engine/collections';
import { cite } from '../../engine/desk/citations';
import { quoteOf, shownOf, sourceOf, type Stretch } from '../../engine/desk/desk';
import { unmask } from '../../engine/secrets/unmask';
import type { TreeChange } from '../../engine/tree/changes';
import { apply, type Replanned } from '../write/apply';
import { fileDiffs } from '../review/diffs';
import { guardedFiles } from '../write/guard';
import { guardedAmong } from '../write/hand-over';
import { scan } from '../scan/scan';
import { openWorkspace } from '../workspace/open';
import type { Environment, Workspace } from '../workspace/workspace';
import { listDisagreements } from './compare';

/** One root's part of an answer. */
interface Part {
  root: string;
  agent: string;
  why: string;
  edits: { path: string; seen: Stretch; text: string }[];
  mask: (text: string) => string;
}

async function partsOf(
  environment: Environment,
  id: string,
  corrections: Corrections,
  among?: RootListing[],
): Promise<Part[]> {
  const { listed, mask } = await listDisagreements(environment, among);
  const found = listed.find(({ row }) => row.id === id);
  if (!found)
    throw new WinnowError('usage', `There is no disagreement "${id}", or its lines have changed. Look again.`);
  const edits = Object.entries(corrections).flatMap(([lineId, words]) => {
    const [line, seen] = [found.row.lines.find((each) => each.id === lineId), found.lines.get(lineId)];
    if (!line || !seen)
      throw new WinnowError('usage', `That disagreement has no line "${lineId}" any more. Look again.`);
    const place = `${line.shownPath}:${line.line} of ${line.agent}`;
    if (line.role === 'fixed') throw new WinnowError('usage', `${place} is never edited.`);
    const text = unmask(sourceOf(seen), shownOf(seen), words.replace(/\r/g, '').trimEnd());
    if (text === null) throw new WinnowError('usage', `${place} has a masked secret. Leave its mask as it was.`);
    return text === sourceOf(seen) ? [] : { ...line, seen, text };
  });
  return Array.from(
    groupBy(edits, ({ root }) => root),
    ([root, own]) => ({ root, agent: own[0]?.agent ?? root, why: found.row.why, edits: own, mask }),
  );
}

/** The root's own plan with this one change approved, so that its layout, its guard and its undo all apply. */
async function planned(workspace: Workspace, { edits, why }: Part): Promise<Replanned & { changes: TreeChange[] }> {
  const planner = await scan(workspace, { now: new Date(), options: {}, analysis: 'builtin' });
  const { situation, mask } = planner.audit;
  const desk = deskOf(planner.audit);
  const placed = edits.map(({ path, seen, text }) => {
    const at = desk.page(path)?.stretch(seen.line, seen.endLine);
    if (at && sourceOf(at) === sourceOf(seen)) return { at, text };
    throw new WinnowError(
      'halted',
      `${situation.disk.shownPath(path)} has just changed, so nothing was written there.`,
    );
  });
  const change: HandChange = {
    action: 'edit',
    title: `Correct ${placed.map(({ at }) => `“${shorten(mask(quoteOf(at).text))}”`).join(', ')}`,
    reason: `You settled this between your agents: ${why}`,
    edits: placed.map(({ at, text }) => ({ at: cite(at), text })),
  };
  const id = idOfChange(change);
  const decisions = { verdicts: { [id]: 'approve' as const }, answers: {}, byHand: { [id]: change } };
  const { applied, held, changes } = planner.settle(decisions);
  if (applied.length === 0) throw new WinnowError('halted', held[0]?.why ?? 'Those lines cannot be changed.');
  return { planner, decisions, rootChanged: false, changes };
}

export async function previewSettlement(
  environment: Environment,
  id: string,
  corrections: Corrections,
  among?: RootListing[],
): Promise<RootPreview[]> {
  const previews: RootPreview[] = [];
  for (const part of await partsOf(environment, id, corrections, among)) {
    const { root, agent, mask } = part;
    try {
      const workspace = await openWorkspace(root, environment);
      const { planner, changes } = await planned(workspace, part);
      const shown = (path: string | null): string | null => path && planner.audit.situation.disk.shownPath(path);
      const diffs = fileDiffs(changes, mask).map((diff) => ({
        ...diff,
        pathBefore: shown(diff.pathBefore),
        pathAfter: shown(diff.pathAfter),
      }));
      previews.push({ root, agent, diffs, guarded: guardedAmong(guardedFiles(workspace), changes) });
    } catch (error) {
      previews.push({ root, agent, diffs: [], guarded: [], problem: errorInfo(error).message });
    }
  }
  return previews;
}

export async function settleDisagreement(
  environment: Environment,
  id: string,
  corrections: Corrections,
  direct = false,
  among?: RootListing[],
): Promise<RootOutcome[]> {
  const outcomes: RootOutcome[] = [];
  for (const part of await partsOf(environment, id, corrections, among)) {
    const { root, agent } = part;
    try {
      const workspace = await openWorkspace(root, environment);
      outcomes.push({ root, agent, result: await apply(workspace, () => planned(workspace, part), false, direct) });
    } catch (error) {
      outcomes.push({ root, agent, problem: errorInfo(error).message });
    }
  }
  return outcomes;
}

import type { HandChange } from '@shared/by-hand';
import type { LineChange } from '@shared/calls/editing';
import type { Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import { shorten } from '@shared/wording';
import { idOfChange } from '../engine/by-hand/drafts';
import type { Planner } from '../engine/plan/planner';
import { cite } from '../engine/reader/citations';
import { Desk, shownOf } from '../engine/reader/desk';

/** The person's wording of one line, as a change that this plan can carry out. */
export function lineChange(
  planner: Planner,
  decisions: Decisions,
  { path, line, shown, text, reason }: LineChange,
): { id: string; change: HandChange } {
  const { situation, ledger, mask } = planner.audit;
  const name = situation.disk.shownPath(path);
  const page = new Desk(situation, ledger, mask, []).page(path);
  const at = page?.stretch(line, line);
  if (!at || shownOf(at) !== shown) throw new WinnowError('usage', `Line ${line} of ${name} has changed. Look again.`);
  const title = `${text ? 'Reword' : 'Remove'} “${shorten(shown.replace(/^\s*[-*+] /, ''))}” in ${name}`;
  const change = { title, reason, edits: [{ at: cite(at), text }] };
  const id = idOfChange(change);
  const { steps } = planner.forecast({ ...decisions, byHand: { ...decisions.byHand, [id]: change } });
  const proposal = steps.find((step) => step.proposal.id === id)?.proposal;
  if (proposal && !proposal.blocked && page?.file.role !== 'journal') return { id, change };
  throw new WinnowError('usage', proposal?.blocked ?? `Winnow cannot change line ${line} of ${name} in this way.`);
}

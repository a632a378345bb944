import path from 'node:path';
import type { Choices } from '@shared/calls/plans';
import { type Answer, type Decisions, keptOf, sideNumber, type Verdict } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import { sidesOf } from '@shared/plan';
import { realFolderOf } from '../../adapters/agents/folders';
import type { Tree } from '../../engine/tree/tree';
import type { Replanned } from '../write/apply';
import { requestIn, type SavedPlan } from './plan-file';
import { digestOf, scan } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';

export async function replanSaved(workspace: Workspace, saved: SavedPlan, choices: Choices): Promise<Replanned> {
  const decisions = decisionsOn(saved, choices);
  const planner = await scan(workspace, requestIn(saved));
  const rootChanged = digestOf(planner.audit.situation.disk) !== saved.basis.digest;
  if (choices.defer.includes('all')) {
    for (const { row } of planner.audit.contradictions) decisions.answers[row.id] ??= { choice: 'defer' };
  }
  const named = (choices.instructions ?? []).map((file) =>
    instructionAt(planner.audit.situation.disk, workspace.root, file),
  );
  for (const answer of named.length > 0 ? Object.values(decisions.answers) : []) answer.instructions = named;
  // Where keeping a side corrects nothing, a wording can only be meant for that side's own line.
  for (const { row } of planner.audit.contradictions) {
    const { choice, text } = decisions.answers[row.id] ?? {};
    const kept = choice && keptOf(sidesOf(row), choice);
    if (text && kept?.ifKept.length === 0 && named.length === 0)
      decisions.answers[row.id] = { choice: 'own', text, wholeLine: true };
  }
  // Answers and rejections can make further derived work due, such as a README to refresh.
  const due = rootChanged ? [] : planner.forecast(decisions).steps.map(({ proposal }) => proposal);
  // The move that stands in for a rejected one takes other lines, which nobody has seen.
  const isMoveRejected = due.some(({ id, kind }) => kind === 'demote' && decisions.verdicts[id] === 'reject');
  for (const proposal of due.filter(({ kind }) => kind !== 'demote' || !isMoveRejected)) {
    if (proposal.derived && isApproved(proposal, choices)) decisions.verdicts[proposal.id] ??= 'approve';
  }
  return { planner, decisions, rootChanged };
}

function instructionAt(disk: Tree, root: string, written: string): string {
  const isMeant = (file: string): boolean =>
    [file, disk.shownPath(file)].includes(written) || path.resolve(root, file) === realFolderOf(written);
  const found = disk.pathsWithInstructions().find(isMeant);
  if (found !== undefined) return found;
  throw new WinnowError('usage', `${written} is no instruction file of this agent. Take its path from the plan.`);
}

function decisionsOn({ proposals, contradictions }: SavedPlan, choices: Choices): Decisions {
  const proposalIds = new Set(proposals.map(({ id }) => id));
  const contradictionIds = new Set(contradictions.map(({ id }) => id));
  const deferred = choices.defer.filter((id) => id !== 'all');
  expectAmong(
    [...choices.approve.filter((id) => id !== 'all' && id !== 'safe'), ...choices.reject],
    proposalIds,
    'proposal',
  );
  expectAmong(Object.keys({ ...choices.resolve, ...choices.wording }), contradictionIds, 'contradiction');
  expectAmong(deferred, new Set([...proposalIds, ...contradictionIds]), 'proposal or contradiction');

  const verdicts: Record<string, Verdict> = {};
  const answers: Record<string, Answer> = {};
  for (const proposal of proposals) if (isApproved(proposal, choices)) verdicts[proposal.id] = 'approve';
  for (const id of deferred) {
    if (proposalIds.has(id)) verdicts[id] = 'defer';
    else answers[id] = { choice: 'defer' };
  }
  for (const id of choices.reject) verdicts[id] = 'reject';
  for (const [id, text] of Object.entries(choices.wording ?? {}))
    answers[id] = { choice: 'own', text, wholeLine: true };
  for (const [id, choice] of Object.entries(choices.resolve)) {
    const sides = 2 + (contradictions.find((row) => row.id === id)?.others.length ?? 0);
    if ((sideNumber(choice) ?? 0) >= sides)
      throw new WinnowError('usage', `Contradiction "${id}" has ${sides} sides, so there is no side ${choice}.`);
    const text = choices.wording?.[id];
    if (text && choice === 'both')
      throw new WinnowError('usage', `"${id}=both" changes no line, so it takes no --wording.`);
    answers[id] = { choice, text };
  }
  return { verdicts, answers };
}

function isApproved({ id, risk, sure }: SavedPlan['proposals'][number], { approve }: Choices): boolean {
  return (
    (approve.includes('all') && sure !== false) || approve.includes(id) || (risk === 'safe' && approve.includes('safe'))
  );
}

function expectAmong(ids: string[], known: Set<string>, what: string): void {
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined)
    throw new WinnowError(
      'usage',
      `The plan has no ${what} "${unknown}". Take the id from the output of "winnow plan".`,
    );
}

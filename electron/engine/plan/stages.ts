import type { Proposal } from '@shared/plan';
import type { Step } from '../contract/step';
import type { Rule } from '../contract/types';
import { withRepairs } from '../project/repair';
import { dropLeftovers } from '../rules/leftovers';
import { redact } from '../rules/redact';
import { compose } from '../tree/compose';
import type { Tree } from '../tree/tree';
import type { Audit } from './audit';
import { decided } from './decided';
import { EditedSpans } from './edits';
import { type Proposed, proposedBy } from './proposing';
import type { Pass, PassInputs } from './rule-context';

/** One rule's part of a pass. */
interface PassStage {
  proposed: Proposed;
  steps: Step[];
  after: Tree;
}

/** Passes with equal keys gave their rules the same. */
export interface PassKeys {
  /** Of the rejections, which few rules look at. */
  rejections: string;
  /** Of all else that rules are given. */
  rest: string;
}

export interface StagedPass extends Pass {
  keys: PassKeys;
  stages: PassStage[];
}

export interface PassOptions extends PassInputs {
  keys: PassKeys;
  takes: (proposal: Proposal) => boolean;
  /** How many stages to run, where the later ones can take nothing. */
  length?: number;
}

function rulesOf(audit: Audit, inputs: PassInputs): Rule[] {
  const { layout, options } = audit.situation;
  const tidying = audit.reading.notes.findings.length > 0 ? [dropLeftovers] : [];
  const rules = [
    decided(audit, inputs),
    ...tidying,
    redact,
    ...(audit.dream?.cycle.rules ?? withRepairs(layout.rules)),
  ];
  return rules.filter(({ stage }) => !options.only || !stage || stage === options.only);
}

/**
 * Runs the rules in order, each on the tree that the proposals taken before it leave. A rule is not run again while
 * everything before it has gone as in one of the `earlier` passes.
 */
export function runStages(audit: Audit, options: PassOptions, earlier: StagedPass[]): StagedPass {
  const { keys } = options;
  const stages: PassStage[] = [];
  const takenIds = new Set<string>();
  let soFar: Pass = { steps: [], tree: audit.situation.disk };
  let alike = earlier.filter((pass) => pass.keys.rest === keys.rest);

  for (const [at, rule] of rulesOf(audit, options).slice(0, options.length).entries()) {
    const holdsStill = (pass: StagedPass): boolean => {
      const reads = pass.stages[at]?.proposed.reads;
      return reads?.report === false && (!reads.rejections || pass.keys.rejections === keys.rejections);
    };
    const proposed = alike.find(holdsStill)?.stages[at]?.proposed ?? proposedBy(rule, audit, options, soFar);
    const steps = taking(proposed, soFar.tree, options, takenIds);
    alike = alike.filter((pass) => wentAlike(pass.stages[at], proposed, steps));
    const patches = steps
      .filter(({ taken }) => taken)
      .map(({ proposal: { id }, draft }) => ({ id, operations: draft.operations }));
    const after = alike[0]?.stages[at]?.after ?? compose(soFar.tree, patches);
    stages.push({ proposed, steps, after });
    soFar = { steps: soFar.steps.concat(steps), tree: after };
  }
  return { ...soFar, keys, stages };
}

/** Adds what it takes to `takenIds`. */
function taking(proposed: Proposed, tree: Tree, options: PassOptions, takenIds: Set<string>): Step[] {
  const spans = new EditedSpans(tree, options.edits);
  return proposed.steps.map((step) => {
    const { proposal, draft } = step;
    const isDue = !draft.standsBy && (draft.requires ?? []).every((id) => takenIds.has(id)) && options.takes(proposal);
    const overlap = isDue ? spans.reserve(draft.operations, proposal.edited === true) : undefined;
    if (overlap) return { ...step, proposal: { ...proposal, blocked: proposal.blocked ?? overlap }, taken: false };
    if (isDue) takenIds.add(proposal.id);
    return { ...step, taken: isDue };
  });
}

/** Whether a stage of an earlier pass left the later rules what this one does. */
function wentAlike(earlier: PassStage | undefined, proposed: Proposed, steps: Step[]): boolean {
  return (
    earlier?.steps.length === steps.length &&
    earlier.steps.every(({ proposal, taken }, at) => {
      const step = steps[at];
      return step?.proposal.id === proposal.id && step.taken === taken && (!taken || earlier.proposed === proposed);
    })
  );
}

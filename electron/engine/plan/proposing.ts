import type { Proposal } from '@shared/plan';
import { lazy } from '../collections';
import type { Draft } from '../contract/draft';
import { ledgerKey } from '../contract/ledger';
import type { Step } from '../contract/step';
import type { Rule, RuleContext } from '../contract/types';
import { fingerprint } from '../fingerprint';
import { Reservations } from '../tree/reservations';
import { disclosed, Reworder } from '../wording/reworder';
import type { Audit } from './audit';
import { contentDigest, stampedDigest } from './digest';
import { withEdits } from './edits';
import { holdsOf } from './holds';
import { reachOf } from './reach';
import { type Pass, type PassInputs, ruleContext, subjectOf } from './rule-context';

/** What one rule proposes on one tree, before it is known which of that is taken. */
export interface Proposed {
  steps: Omit<Step, 'taken'>[];
  /** The ids that it leaves out, since an earlier review rejected them. */
  passedOver: string[];
  /** What the rule looked at, of the things that differ from pass to pass. */
  reads: { rejections: boolean; report: boolean };
}

/** Runs a rule, and makes proposals of those of its drafts that can be offered. */
export function proposedBy(rule: Rule, audit: Audit, inputs: PassInputs, soFar: Pass): Proposed {
  const { situation, ledger } = audit;
  const { tree } = soFar;
  const reads = { rejections: false, report: false };
  const given = ruleContext(audit, inputs, soFar);
  const context: RuleContext = {
    ...given,
    isRejected: (draft) => {
      reads.rejections = true;
      return given.isRejected(draft);
    },
    report: () => {
      reads.report = true;
      return given.report();
    },
  };
  const holds = lazy(() => holdsOf(audit, inputs.answers));
  const reservations = new Reservations(tree);
  const ids = new Set(soFar.steps.map(({ proposal }) => proposal.id));
  const steps: Proposed['steps'] = [];
  const passedOver: string[] = [];
  const reworder = new Reworder(audit.consultation, context);
  for (const proposed of adapted(rule.propose({ ...context, reword: reworder.reword }), context)) {
    const provenance = reworder.trace(proposed);
    const worded = Object.values(provenance.worded);
    const draft = worded.length ? disclosed(proposed, provenance, Boolean(rule.derived)) : proposed;
    const { kind, title, reason, risk, sources, operations, requires = [], answers } = draft;
    const subject = subjectOf(draft);
    // An approval is for one wording of a merge, and a rejection for all of them.
    const id = rule.derived ? subject : fingerprint(kind, ...draft.identity, ...worded, ...(draft.wording ?? []));
    const digest = rule.derived ? contentDigest(id, draft, tree) : subject;
    const stamped = rule.derived ? stampedDigest(id, draft) : digest;
    if (ids.has(id)) continue;
    if ([digest, stamped].some((each) => ledgerKey.rejected(each) in ledger)) {
      passedOver.push(id);
      continue;
    }
    const reach = reachOf({ id, operations }, tree, situation, draft.instructions);
    if (reach.forbidden || !(draft.standsBy === true || reservations.reserve(operations))) continue;

    const edits = inputs.edits?.[id];
    const edit = edits && withEdits({ id, operations }, edits, tree, situation.layout);
    const written = edit?.operations ?? operations;
    const { files } = reach;
    const blocked = draft.blocked ?? reach.blocked ?? edit?.conflict;
    const proposal: Proposal = {
      ...{
        id,
        kind,
        title,
        reason,
        risk,
        sources,
        files,
        heldBy: draft.found?.byHand ? [] : holds()(sources, reach),
        requires,
      },
      derived: Boolean(rule.derived),
      ...(answers && { answers }),
      ...(blocked && { blocked }),
      ...(worded.length > 0 && { wordedBy: 'llm' }),
      ...(edit && { edited: true }),
      ...draft.found,
    };
    ids.add(id);
    steps.push({
      proposal,
      draft: { ...draft, operations: written },
      unedited: operations,
      digest,
      isStamped: stamped !== digest,
      before: tree,
    });
  }
  return { steps, passedOver, reads };
}

/** Drafts as their layout has them written. */
export function* adapted(drafts: Iterable<Draft>, context: RuleContext): Iterable<Draft> {
  const { layout } = context;
  for (const draft of drafts) {
    const written = layout.adapt ? layout.adapt(draft, context) : draft;
    if (written) yield written;
  }
}

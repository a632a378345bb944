import type { Decisions } from '@shared/decisions';
import type { Proposal } from '@shared/plan';
import { handDrafts } from '../by-hand/drafts';
import type { Draft } from '../contract/draft';
import type { Step } from '../contract/step';
import { fingerprint } from '../fingerprint';
import { kindAt } from '../judgement/kinds';
import { withRepairs } from '../project/repair';
import { dropLeftovers } from '../rules/leftovers';
import { offered } from '../reader/proposals';
import { redact } from '../rules/redact';
import type { Rule, RuleContext } from '../contract/types';
import { Reservations } from '../tree/reservations';
import { compose } from '../tree/compose';
import type { Operation, Patch } from '../tree/operations';
import type { Tree } from '../tree/tree';
import { disclosed, Reworder } from '../wording/reworder';
import type { Audit } from './audit';
import { contentDigest, stampedDigest } from './digest';
import { EditedSpans, withEdits } from './edits';
import { holdsOf } from './holds';
import { isPinned, ledgerKey } from '../contract/ledger';
import { reachOf } from './reach';

/** What one pass through the rules comes to. */
export interface Pass {
  steps: Step[];
  tree: Tree;
  /** The ids of the proposals that are not listed, since an earlier review rejected them. */
  passedOver?: ReadonlySet<string>;
}

export interface PassOptions {
  answers: Decisions['answers'];
  verdicts?: Decisions['verdicts'];
  edits?: Decisions['edits'];
  byHand?: Decisions['byHand'];
  /** The forecast's. A derived proposal reads otherwise in a part of the plan, and is rejected there too. */
  passedOver?: Pass['passedOver'];
  takes(proposal: Proposal): boolean;
  /** The keys of the index's statements when the person saw the plan; unset when that is now. */
  reviewed?: ReadonlySet<string>;
  report(soFar: Pass): string;
}

/** Runs the rules in order, each on the tree that the proposals taken before it leave. */
export function runStages(audit: Audit, passOptions: PassOptions): Pass {
  const { situation, ledger } = audit;
  const { only } = situation.options;
  const holds = holdsOf(audit, passOptions.answers);
  const tidying = audit.reading.notes.findings.length > 0 ? [dropLeftovers] : [];
  const rules = [
    decided(audit, passOptions),
    ...tidying,
    redact,
    ...(audit.dream?.cycle.rules ?? withRepairs(situation.layout.rules)),
  ];
  const steps: Step[] = [];
  const takenById = new Map<string, boolean>();
  const passedOver = new Set<string>();
  let tree = situation.disk;

  for (const rule of rules.filter(({ stage }) => !only || !stage || stage === only)) {
    const reservations = new Reservations(tree);
    const spans = new EditedSpans(tree, passOptions.edits);
    const patches: Patch[] = [];
    const context = ruleContext(audit, passOptions, { steps: [...steps], tree });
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
      if (takenById.has(id)) continue;
      if ([digest, stamped].some((each) => ledgerKey.rejected(each) in ledger)) {
        passedOver.add(id);
        continue;
      }
      const reach = reachOf({ id, operations }, tree, situation, draft.instructions);
      if (reach.forbidden || !(draft.standsBy === true || reservations.reserve(operations))) continue;

      const edits = passOptions.edits?.[id];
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
          heldBy: draft.found?.byHand ? [] : holds(sources, reach),
          requires,
        },
        derived: Boolean(rule.derived),
        ...(answers && { answers }),
        ...(blocked && { blocked }),
        ...(worded.length > 0 && { wordedBy: 'llm' }),
        ...(edit && { edited: true }),
        ...draft.found,
      };
      const isDue =
        !draft.standsBy && requires.every((required) => takenById.get(required)) && passOptions.takes(proposal);
      const overlap = isDue ? spans.reserve(written, Boolean(edit)) : undefined;
      if (overlap) proposal.blocked ??= overlap;
      const taken = isDue && !overlap;
      takenById.set(id, taken);
      steps.push({
        proposal,
        draft: { ...draft, operations: written },
        unedited: operations,
        digest,
        isStamped: stamped !== digest,
        before: tree,
        taken,
      });
      if (taken) patches.push({ id, operations: written });
    }
    tree = compose(tree, patches);
  }
  return { steps, tree, passedOver };
}

/** Drafts as their layout has them written. */
export function* adapted(drafts: Iterable<Draft>, context: RuleContext): Iterable<Draft> {
  const { layout } = context;
  for (const draft of drafts) {
    const written = layout.adapt ? layout.adapt(draft, context) : draft;
    if (written) yield written;
  }
}

export function ruleContext(audit: Audit, passOptions: PassOptions, soFar: Pass): RuleContext {
  const { situation, ledger, judgement } = audit;
  const { tree } = soFar;
  const notes = new Map(soFar.steps.flatMap(({ taken, draft }) => (taken ? Object.entries(draft.remember ?? {}) : [])));
  return {
    ...situation,
    tree,
    judgement,
    unsettled: audit.contradictions.flatMap(({ row, judged }) =>
      judged && (passOptions.answers[row.id]?.choice ?? 'defer') === 'defer' ? judged : [],
    ),
    kindOf: (path, statement) => {
      const kinds = audit.kinds.get(tree.originPath(path));
      return kinds ? kindAt(kinds, statement ?? { headings: [] }) : 'standing';
    },
    wasRejected: (draft) => ledgerKey.rejected(subjectOf(draft)) in ledger,
    isRejected: (draft) => {
      const id = subjectOf(draft);
      if (passOptions.verdicts?.[id] === 'reject' || passOptions.passedOver?.has(id)) return true;
      const digests = [id, contentDigest(id, draft, tree), stampedDigest(id, draft)];
      return digests.some((digest) => ledgerKey.rejected(digest) in ledger);
    },
    recall: (key) => notes.get(key) ?? ledger[ledgerKey.note(key)],
    rememberedBy: (key) =>
      soFar.steps.flatMap(({ taken, draft, proposal }) => (taken && draft.remember?.[key] ? proposal.id : [])),
    isPinned: (path, statement) => isPinned(ledger, tree, path, statement),
    wasReviewed: ({ key }) => {
      const index = situation.layout.indexPath(situation.disk);
      if (!passOptions.reviewed || passOptions.reviewed.has(key) || index === null) return true;
      return !situation.disk.document(index).statements.some((onDisk) => onDisk.key === key);
    },
    mask: audit.mask,
    holdsSecret: (text) => audit.mask(text) !== text,
    reword: ({ extractive }) => extractive,
    report: () => passOptions.report(soFar),
  };
}

/** The person's changes and answers, and what the reader found. All are worked out on the root as it is on disk. */
function decided(audit: Audit, { answers, verdicts = {}, byHand = {} }: PassOptions): Rule {
  const { contradictions, reading } = audit;
  return {
    name: 'answers',
    *propose(context) {
      const reservations = new Reservations(context.tree);
      const written: Operation[] = [];
      for (const draft of handDrafts(audit, byHand, context)) {
        const isFree = reservations.reserve(draft.operations);
        if (isFree) written.push(...draft.operations);
        yield isFree
          ? draft
          : {
              ...draft,
              operations: [],
              blocked: 'You have queued another change of these lines. Take that one back first.',
            };
      }
      for (const contradiction of contradictions) {
        const answer = answers[contradiction.row.id];
        const draft = answer && contradiction.correction(answer, context);
        if (!draft) continue;
        const blocked = 'Another answer changes the same words. Apply that one, and this row is asked again.';
        const isFree = reservations.reserve(draft.operations);
        if (isFree) written.push(...draft.operations);
        yield isFree ? draft : { ...draft, operations: [], blocked, unworded: undefined };
      }
      yield* offered(reading.offers, verdicts, written, context);
    },
  };
}

function subjectOf({ kind, identity }: Pick<Draft, 'kind' | 'identity'>): string {
  return fingerprint(kind, ...identity);
}

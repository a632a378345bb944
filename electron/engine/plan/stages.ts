import type { Decisions } from '@shared/decisions';
import type { Proposal } from '@shared/plan';
import { handDrafts } from '../by-hand/drafts';
import { fingerprint } from '../fingerprint';
import { kindAt } from '../judgement/kinds';
import { withRepairs } from '../project/repair';
import { dropLeftovers } from '../reader/leftovers';
import { offered } from '../reader/proposals';
import { redact } from '../rules/redact';
import type { Draft, Rule, RuleContext } from '../rules/types';
import { Claims } from '../tree/claims';
import { compose } from '../tree/compose';
import type { Operation, Patch } from '../tree/operations';
import type { Tree } from '../tree/tree';
import { disclosed, Reworder } from '../wording/reworder';
import type { Audit } from './audit';
import { contentDigest, stampedDigest } from './digest';
import { EditedSpans, withEdits } from './edits';
import { holdsOf } from './holds';
import { isPinned, ledgerKey } from './ledger';
import { reachOf } from './reach';

export interface Step {
  proposal: Proposal;
  /** With the person's edit, if there is one. */
  draft: Draft;
  /** The operations as the rule gave them. */
  unedited: Operation[];
  /** What a rejection is remembered by. A derived proposal keeps its id, so its content counts too. */
  digest: string;
  /** Whether what it writes holds the time of the run, which its digest leaves out. */
  isStamped: boolean;
  /** The tree that its rule saw. */
  before: Tree;
  taken: boolean;
}

export interface Passage {
  steps: Step[];
  tree: Tree;
}

export interface Course {
  answers: Decisions['answers'];
  verdicts?: Decisions['verdicts'];
  edits?: Decisions['edits'];
  byHand?: Decisions['byHand'];
  takes(proposal: Proposal): boolean;
  /** The keys of the index's statements when the person saw the plan; unset when that is now. */
  reviewed?: ReadonlySet<string>;
  report(soFar: Passage): string;
}

/** Runs the rules in order, each on the tree that the proposals taken before it leave. */
export function runStages(audit: Audit, course: Course): Passage {
  const { situation, ledger } = audit;
  const { only } = situation.options;
  const holds = holdsOf(audit, course.answers);
  const tidying = audit.reading.notes.findings.length > 0 ? [dropLeftovers] : [];
  const rules = [
    decided(audit, course),
    ...tidying,
    redact,
    ...(audit.dream?.cycle.rules ?? withRepairs(situation.layout.rules)),
  ];
  const steps: Step[] = [];
  const takenById = new Map<string, boolean>();
  let tree = situation.disk;

  for (const rule of rules.filter(({ stage }) => !only || !stage || stage === only)) {
    const claims = new Claims(tree);
    const spans = new EditedSpans(tree, course.edits);
    const patches: Patch[] = [];
    const context = ruleContext(audit, course, { steps: [...steps], tree });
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
      if (takenById.has(id) || [digest, stamped].some((each) => ledgerKey.rejected(each) in ledger)) continue;
      const reach = reachOf({ id, operations }, tree, situation, draft.instructions);
      if (reach.forbidden || !(draft.standsBy === true || claims.claim(operations))) continue;

      const edits = course.edits?.[id];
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
      const isDue = !draft.standsBy && requires.every((required) => takenById.get(required)) && course.takes(proposal);
      const overlap = isDue ? spans.claim(written, Boolean(edit)) : undefined;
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
  return { steps, tree };
}

/** Drafts as their layout has them written. */
export function* adapted(drafts: Iterable<Draft>, context: RuleContext): Iterable<Draft> {
  const { layout } = context;
  for (const draft of drafts) {
    const written = layout.adapt ? layout.adapt(draft, context) : draft;
    if (written) yield written;
  }
}

export function ruleContext(audit: Audit, course: Course, soFar: Passage): RuleContext {
  const { situation, ledger, judgement } = audit;
  const { tree } = soFar;
  const notes = new Map(soFar.steps.flatMap(({ taken, draft }) => (taken ? Object.entries(draft.remember ?? {}) : [])));
  return {
    ...situation,
    tree,
    judgement,
    unsettled: audit.contradictions.flatMap(({ row, judged }) =>
      judged && (course.answers[row.id]?.choice ?? 'defer') === 'defer' ? judged : [],
    ),
    kindOf: (path, statement) => {
      const kinds = audit.kinds.get(tree.originPath(path));
      return kinds ? kindAt(kinds, statement ?? { headings: [] }) : 'standing';
    },
    wasRejected: (draft) => ledgerKey.rejected(subjectOf(draft)) in ledger,
    recall: (key) => notes.get(key) ?? ledger[ledgerKey.note(key)],
    rememberedBy: (key) =>
      soFar.steps.flatMap(({ taken, draft, proposal }) => (taken && draft.remember?.[key] ? proposal.id : [])),
    isPinned: (path, statement) => isPinned(ledger, tree, path, statement),
    wasReviewed: ({ key }) => {
      const index = situation.layout.indexPath(situation.disk);
      if (!course.reviewed || course.reviewed.has(key) || index === null) return true;
      return !situation.disk.document(index).statements.some((onDisk) => onDisk.key === key);
    },
    mask: audit.mask,
    holdsSecret: (text) => audit.mask(text) !== text,
    reword: ({ extractive }) => extractive,
    report: () => course.report(soFar),
  };
}

/** The person's changes and answers, and what the reader found. All are worked out on the root as it is on disk. */
function decided(audit: Audit, { answers, verdicts = {}, byHand = {} }: Course): Rule {
  const { contradictions, reading } = audit;
  return {
    name: 'answers',
    *propose(context) {
      const claims = new Claims(context.tree);
      const written: Operation[] = [];
      for (const draft of handDrafts(audit, byHand, context)) {
        const isFree = claims.claim(draft.operations);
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
        const isFree = claims.claim(draft.operations);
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

import { type Decisions, NO_DECISIONS } from '@shared/decisions';
import type { Draft } from '../contract/draft';
import { isPinned, ledgerKey } from '../contract/ledger';
import type { Step } from '../contract/step';
import type { RuleContext } from '../contract/types';
import { fingerprint } from '../fingerprint';
import { kindAt } from '../judgement/kinds';
import type { Tree } from '../tree/tree';
import type { Audit } from './audit';
import { contentDigest, stampedDigest } from './digest';

/** What a pass through the rules comes to, or has come to so far. */
export interface Pass {
  steps: Step[];
  tree: Tree;
}

/** All that the rules are given besides the audit. */
export interface PassInputs extends Decisions {
  /**
   * The ids that the forecast left out, since an earlier review rejected them. A derived proposal reads otherwise in a
   * part of the plan, and is rejected there too.
   */
  passedOver?: ReadonlySet<string>;
  /** The keys of the index's statements when the person saw the plan; unset when that is now. */
  reviewed?: ReadonlySet<string>;
  report: (soFar: Pass) => string;
}

export function ruleContext(audit: Audit, inputs: PassInputs, soFar: Pass): RuleContext {
  const { situation, ledger, judgement } = audit;
  const { tree } = soFar;
  const notes = new Map(soFar.steps.flatMap(({ taken, draft }) => (taken ? Object.entries(draft.remember ?? {}) : [])));
  return {
    ...situation,
    tree,
    judgement,
    unsettled: audit.contradictions.flatMap(({ row, judged }) =>
      judged && (inputs.answers[row.id]?.choice ?? 'defer') === 'defer' ? judged : [],
    ),
    kindOf: (path, statement) => {
      const kinds = audit.kinds.get(tree.originPath(path));
      return kinds ? kindAt(kinds, statement ?? { headings: [] }) : 'standing';
    },
    wasRejected: (draft) => ledgerKey.rejected(subjectOf(draft)) in ledger,
    isRejected: (draft) => {
      const id = subjectOf(draft);
      if (inputs.verdicts[id] === 'reject' || inputs.passedOver?.has(id)) return true;
      const digests = [id, contentDigest(id, draft, tree), stampedDigest(id, draft)];
      return digests.some((digest) => ledgerKey.rejected(digest) in ledger);
    },
    recall: (key) => notes.get(key) ?? ledger[ledgerKey.note(key)],
    rememberedBy: (key) =>
      soFar.steps.flatMap(({ taken, draft, proposal }) => (taken && draft.remember?.[key] ? proposal.id : [])),
    isPinned: (path, statement) => isPinned(ledger, tree, path, statement),
    wasReviewed: ({ key }) => {
      const index = situation.layout.indexPath(situation.disk);
      if (!inputs.reviewed || inputs.reviewed.has(key) || index === null) return true;
      return !situation.disk.document(index).statements.some((onDisk) => onDisk.key === key);
    },
    mask: audit.mask,
    holdsSecret: (text) => audit.mask(text) !== text,
    reword: ({ extractive }) => extractive,
    report: () => inputs.report(soFar),
  };
}

/** What the first rule is given before anything is decided. */
export function contextOnDisk(audit: Audit): RuleContext {
  return ruleContext(audit, { ...NO_DECISIONS, report: () => '' }, { steps: [], tree: audit.situation.disk });
}

export function subjectOf({ kind, identity }: Pick<Draft, 'kind' | 'identity'>): string {
  return fingerprint(kind, ...identity);
}

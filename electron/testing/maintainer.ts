import assert from 'node:assert/strict';
import type { Answer, Decisions } from '@shared/decisions';
import type { PlanOptions } from '@shared/options';
import type { Plan, Proposal } from '@shared/plan';
import type { Layout } from '../engine/contract/types';
import { builtinAnalyser } from '../engine/judgement/builtin';
import { audit } from '../engine/plan/audit';
import type { Ledger } from '../engine/contract/ledger';
import { Planner } from '../engine/plan/planner';
import type { Tree } from '../engine/tree/tree';
import { deadLinksIn, type Files, filesOf, treeOf } from './trees';

export interface Run {
  plan: Plan;
  /** The root afterwards. */
  files: Files;
  /** What Winnow remembers afterwards, for the next run. */
  ledger: Ledger;
  report: string;
  /** The ids of the proposals that were written. */
  applied: string[];
}

export interface RunOptions extends PlanOptions {
  today?: string;
  timeZone?: string;
  ledger?: Ledger;
  thresholds?: Record<string, number>;
  /** The others are rejected. */
  approves?: (proposal: Proposal) => boolean;
  /** For every contradiction; they are deferred by default. */
  answer?: Answer;
  leavesOpen?: boolean;
}

export interface Maintainer {
  treeOf: (files: Files) => Tree;
  /** One run in memory. It fails if a link dies. */
  runOnce: (files: Files, options?: RunOptions) => Promise<Run>;
  /** Approves everything. It also fails if a second plan on the same day proposes anything. */
  maintain: (files: Files, options?: RunOptions) => Promise<Run>;
}

/** The tester of every rule: it runs a layout on `bareRoot` and further files, and checks what all rules promise. */
export function maintainerOf(layout: Layout, bareRoot: Files = {}): Maintainer {
  const linkedTree = (files: Files): Tree => {
    const tree = treeOf(files);
    return tree.withFormats(layout.formats?.(tree)).withLinkBases(layout.linkBases?.(tree) ?? {});
  };
  const runOnce: Maintainer['runOnce'] = (files, options = {}) =>
    run(layout, linkedTree({ ...bareRoot, ...files }), options);
  const maintain: Maintainer['maintain'] = async (files, options = {}) => {
    const first = await runOnce(files, options);
    const again = await run(layout, linkedTree(first.files), { ...options, ledger: first.ledger });
    const titles = again.plan.proposals.map(({ title }) => title);
    assert.deepEqual(titles, [], 'A second plan is not empty.');
    return first;
  };
  return { treeOf: linkedTree, runOnce, maintain };
}

async function run(layout: Layout, disk: Tree, runOptions: RunOptions): Promise<Run> {
  const { today = '2026-12-25', timeZone = 'UTC', ledger = {}, thresholds = {}, ...choices } = runOptions;
  const { approves = () => true, answer = { choice: 'defer' }, leavesOpen, ...options } = choices;
  const situation = { layout, disk, agent: 'pippin', now: new Date(`${today}T09:00:00Z`), today, timeZone, options };
  const planner = new Planner(
    await audit({ ...situation, threshold: (each) => thresholds[each.key] ?? each.default }, ledger, builtinAnalyser),
  );
  const answers = Object.fromEntries(
    (leavesOpen ? [] : planner.audit.contradictions).map(({ row }) => [row.id, answer]),
  );
  const plan = planner.plan('/pippin', { verdicts: {}, answers: answer.choice === 'defer' ? {} : answers });
  const verdicts: Decisions['verdicts'] = Object.fromEntries(
    plan.proposals.map((proposal) => [proposal.id, approves(proposal) ? 'approve' : 'reject']),
  );
  const settlement = planner.settle({ verdicts, answers });
  for (const path of settlement.tree.paths()) {
    const died = deadLinksIn(settlement.tree, path) - deadLinksIn(disk, settlement.tree.originPath(path));
    assert.ok(died <= 0, `A link died in ${path}:\n${settlement.tree.text(path)}`);
  }
  return {
    plan,
    applied: settlement.applied.map(({ proposal }) => proposal.id),
    files: filesOf(settlement.tree),
    ledger: { ...ledger, ...Object.fromEntries(settlement.remembered.map(({ key, value }) => [key, value ?? ''])) },
    report: settlement.report(),
  };
}

/** A Markdown file with front matter. */
export function note(fields: Record<string, string>, body: string): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
  return `---\n${lines.join('')}---\n\n${body}\n`;
}

export function ofKind({ plan }: Run, kind: Proposal['kind']): Proposal[] {
  return plan.proposals.filter((proposal) => proposal.kind === kind);
}

import type { Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { Graph, NodeDetail } from '@shared/graph';
import { type Place, placesOf } from '@shared/plan';
import { shorten } from '@shared/wording';
import { buildGraph } from '../engine/graph/build';
import { storedIn } from '../engine/graph/stored';
import { type GraphView, viewOf } from '../engine/graph/view';
import type { Audit } from '../engine/plan/audit';
import type { Planner } from '../engine/plan/planner';
import type { Workspace } from './workspace';

const LONGEST_DETAIL = 2000;

const views = new WeakMap<Audit, GraphView>();

/** Built once for each scan. */
function viewFor({ state }: Workspace, audit: Audit): GraphView {
  const view = views.get(audit) ?? viewOf(buildGraph(audit, storedIn(audit.ledger, state.searchHits())), audit);
  views.set(audit, view);
  return view;
}

export function graphOf(workspace: Workspace, audit: Audit): Graph {
  return viewFor(workspace, audit).graph;
}

export function nodeDetail(workspace: Workspace, planner: Planner, decisions: Decisions, id: string): NodeDetail {
  const { audit } = planner;
  const { graph, memories } = viewFor(workspace, audit);
  const [node, memory] = [graph.nodes.find((each) => each.id === id), memories.get(id)];
  if (!node || !memory) throw new WinnowError('usage', 'That memory is no longer in the graph.');
  const endLine = memory.entries.at(-1)?.statement.endLine ?? node.line;
  // What is proposed for a block often quotes its front matter.
  const touches = (place: Place): boolean =>
    place.path === node.path && (node.kind === 'block' || (place.line <= endLine && place.endLine >= node.line));
  const proposals = planner.forecast(decisions).steps.map(({ proposal }) => proposal);
  const rows = audit.contradictions.map(({ row }) => row);
  return {
    ...node,
    endLine,
    text: shorten(memory.masked, LONGEST_DETAIL),
    parts: memory.parts,
    accesses: memory.accesses,
    proposals: proposals.filter(({ sources }) => sources.some(touches)).map((proposal) => proposal.id),
    contradictions: rows.filter((row) => placesOf(row).some(touches)).map((row) => row.id),
  };
}

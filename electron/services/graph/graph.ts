import type { Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { ClusterDetail, Graph, GraphNode, NodeDetail } from '@shared/graph';
import type { Proposal } from '@shared/plan';
import { shorten } from '@shared/wording';
import { archiveFor } from '../../engine/by-hand/operations';
import { groupBy, unique } from '../../engine/collections';
import { buildGraph, byStatement } from '../../engine/graph/build';
import { placeOf, touches } from '../../engine/graph/memories';
import { standingParts } from '../../engine/graph/parts';
import { storedIn } from '../../engine/graph/stored';
import type { Memory } from '../../engine/graph/types';
import { type GraphView, viewOf } from '../../engine/graph/view';
import type { Audit } from '../../engine/plan/audit';
import type { Planner } from '../../engine/plan/planner';
import type { Workspace } from '../workspace/workspace';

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

/** Whether a proposal quotes a memory. What is proposed for a block often quotes its front matter. */
function quotes({ sources }: Proposal, node: GraphNode, memory: Memory): boolean {
  return sources.some((place) => (node.kind === 'block' ? place.path === node.path : touches(place, memory)));
}

function rowsOn({ contradictions }: GraphView, isConcerned: (id: string) => boolean): string[] {
  return [...contradictions].flatMap(([row, ids]) => (ids.some(isConcerned) ? row : []));
}

export function nodeDetail(workspace: Workspace, planner: Planner, decisions: Decisions, id: string): NodeDetail {
  const view = viewFor(workspace, planner.audit);
  const [node, memory] = [view.graph.nodes.find((each) => each.id === id), view.memories.get(id)];
  if (!node || !memory) throw new WinnowError('usage', 'That memory is no longer in the graph.');
  const proposals = planner.forecast(decisions).steps.map(({ proposal }) => proposal);
  return {
    ...node,
    endLine: placeOf(memory).endLine,
    text: shorten(memory.masked, LONGEST_DETAIL),
    parts: memory.parts,
    accesses: memory.accesses,
    proposals: proposals.filter((proposal) => quotes(proposal, node, memory)).map((proposal) => proposal.id),
    contradictions: rowsOn(view, (each) => each === id),
  };
}

/** A cluster goes by its name, which outlasts a scan where its place in the list may not. */
export function clusterDetail(
  workspace: Workspace,
  planner: Planner,
  decisions: Decisions,
  name: string,
): ClusterDetail {
  const { audit } = planner;
  const view = viewFor(workspace, audit);
  const cluster = view.graph.clusters.findIndex((each) => each.name === name);
  if (cluster < 0) throw new WinnowError('usage', 'That cluster is no longer in the graph.');
  const members = view.graph.nodes.flatMap((node) => {
    const memory = node.cluster === cluster && view.memories.get(node.id);
    return memory ? { node, memory } : [];
  });
  const ids = new Set(members.map(({ node }) => node.id));

  const byPath = groupBy(members, ({ node }) => node.path);
  const proposed = planner.forecast(decisions).steps.flatMap(({ proposal }) => {
    const near = unique(proposal.sources.map(({ path }) => path)).flatMap((path) => byPath.get(path) ?? []);
    const memories = near.filter(({ node, memory }) => quotes(proposal, node, memory)).map(({ node }) => node.id);
    return memories.length && !proposal.derived ? { proposal: proposal.id, memories, kind: proposal.kind } : [];
  });
  const merges = proposed
    .filter(({ kind }) => kind === 'merge')
    .map(({ proposal, memories }) => ({ proposal, memories }));
  const merging = new Set(merges.flatMap(({ memories }) => memories));
  const holders = byStatement(view.living);
  const unmerged = audit.judgement.duplicates
    .map(({ entries }) => unique(entries.flatMap(({ statement }) => holders.get(statement)?.id ?? [])))
    .filter((copies) => copies.length > 1 && copies.some((id) => ids.has(id)) && !copies.some((id) => merging.has(id)));
  const dormant = members
    .filter(({ node }) => node.dormant)
    .map(({ node: { id } }) => ({
      memory: id,
      proposal: proposed.find(({ memories }) => memories.includes(id))?.proposal,
    }));
  const parts = standingParts(
    members.map(({ memory }) => memory),
    view.living,
    audit,
  );
  const { situation } = audit;
  const listed = new Set([...merges, ...dormant].map(({ proposal }) => proposal));
  return {
    contradictions: rowsOn(view, (id) => ids.has(id)),
    repeats: [...merges, ...unmerged.map((memories) => ({ memories }))],
    dormant,
    proposals: proposed.map(({ proposal }) => proposal).filter((id) => !listed.has(id)),
    parts,
    hasArchive: parts.every(({ path }) => archiveFor({ situation, tree: situation.disk }, path) !== undefined),
  };
}

import { count, shorten } from '@shared/wording';
import { groupBy } from '../collections';
import type { Draft } from '../contract/draft';
import { addDays } from '../documents/dates';
import { dormantNote, pairKey, synapseNote } from '../graph/stored';
import type { Synapse } from '../graph/types';
import { removeStatement } from '../rules/edits';
import type { RuleContext } from '../contract/types';
import type { Operation } from '../tree/operations';
import { isProtected, type Parcel, parcelsOf, standsAlone } from './leaving';
import { type Cutoffs, cutoffsOf, isExempt, OLDER_THAN, type PruningTier, tierOf, WEAKEST_SYNAPSE } from './tiers';
import { counted, type Night, type PhaseResult } from './types';

/** Pruning by percentile always finds some weakest memories, so it runs at most once in this many days. */
const DAYS_BETWEEN_SLICES = 30;
const LAST_SLICE = 'dream:sliced';

/** Phase 2. */
export function pruning(night: Night): PhaseResult {
  const { graph, context } = night;
  const last = context.recall(LAST_SLICE);
  const next = last ? addDays(last, DAYS_BETWEEN_SLICES) : context.today;
  const cutoffs = next <= context.today ? cutoffsOf(graph.nodes) : undefined;
  const byFile = groupBy(graph.nodes, ({ entry }) => entry.file.path);
  const byTier = groupBy(graph.nodes, (node) => tierOf(node, cutoffs));
  const tiers = (['observation', 'prune', 'archive'] as const).map((tier) => ({
    tier,
    parcels: parcelsOf(byTier.get(tier) ?? [], (path) => byFile.get(path)?.length ?? 0).filter(
      (parcel) => !isProtected(context, parcel),
    ),
  }));
  const faded = graph.synapses.filter((synapse) => hasFaded(night, synapse));
  return {
    notes: cutoffs ? [] : [`The faintest memories were thinned out on ${last}, and are left alone until ${next}.`],
    *propose(current) {
      const taken = new Set<string>();
      for (const { tier, parcels } of tiers) {
        for (const parcel of parcels) {
          const draft = draftFor(current, parcel, tier, cutoffs, taken);
          if (draft) yield draft;
        }
      }
      if (faded.length) yield dropping(current, faded);
    },
  };
}

function hasFaded({ graph }: Night, { a, b, strength, stored }: Synapse): boolean {
  const ends = [a, b].flatMap((id) => graph.byId.get(id) ?? []);
  return stored !== undefined && strength < WEAKEST_SYNAPSE && ends.length === 2 && !ends.every(isExempt);
}

function draftFor(
  context: RuleContext,
  parcel: Parcel,
  tier: PruningTier,
  cutoffs: Cutoffs | undefined,
  taken: Set<string>,
): Draft | undefined {
  const { tree, today, layout } = context;
  const { path, nodes } = parcel;
  const [{ text, age, resonance, entry }] = nodes;
  // An answer to a contradiction may have rewritten it.
  if (nodes.some((node) => tree.follow(node.entry)?.path !== path)) return undefined;
  const statement = parcel.statement && tree.follow(entry)?.statement;
  const leaving = { path, statement };
  const words = context.holdsSecret(text) ? `a memory in ${path}` : `“${shorten(text)}”`;
  const name = nodes.length === 1 ? words : path;
  const why =
    tier === 'observation'
      ? `It is an observation from ${count(age, 'day')} ago, and those are kept for ${OLDER_THAN.observation}.`
      : `It is ${count(age, 'day')} old and among the faintest memories: its resonance is ${resonance.toFixed(2)}, below ${cutoffs?.[tier].toFixed(2)}.`;
  const stamp: Draft['remember'] = tier === 'observation' ? {} : { [LAST_SLICE]: today };
  const common = {
    identity: ['dream', ...nodes.map(({ id }) => id), statement ? '' : tree.originHash(path)],
    risk: 'review' as const,
    sources: nodes.map((node) => context.disk.quote(path, node.entry.statement)),
  };
  const canLeave = !statement || standsAlone(tree.text(path), statement);

  if (tier !== 'archive' && canLeave) {
    const { operations = [], remember } = layout.dreaming?.afterPruning?.(context, leaving) ?? {};
    const removal: Operation = statement ? removeStatement(tree, path, statement) : { op: 'delete', path };
    return {
      ...common,
      kind: 'prune',
      title: `Prune ${name}`,
      reason: why,
      operations: [removal, ...operations],
      remember: { ...remember, ...stamp },
      tally: [counted(tier === 'prune' ? 'phase2_memoriesDeleted' : 'phase2_observationsPruned', nodes.length)],
    };
  }
  const move = canLeave ? layout.dreaming?.archive?.(context, leaving, taken) : undefined;
  if (!move && nodes.every(({ dormant }) => dormant)) return undefined;
  const marks = move
    ? move.remember
    : Object.fromEntries(nodes.flatMap(({ id }) => Object.entries(dormantNote(id, today))));
  const stays = canLeave ? 'It has no lower tier to go to' : 'The text around it needs it';
  return {
    ...common,
    kind: 'archive',
    title: move ? `Archive ${name}` : `Mark ${name} as dormant`,
    reason: `${why} ${move ? `It moves word for word to ${move.to}.` : `${stays}, so it is only marked in the graph, and no file changes.`}`,
    operations: move?.operations ?? [],
    remember: { ...marks, ...stamp },
    tally: [counted('phase2_memoriesArchived', nodes.length)],
  };
}

function dropping({ today }: RuleContext, faded: Synapse[]): Draft {
  const notes = faded.flatMap(({ a, b, kind }) =>
    Object.entries(synapseNote({ a, b, kind, strength: 0, since: today })),
  );
  return {
    kind: 'decay',
    identity: faded.map(({ a, b, kind }) => `${kind}:${pairKey(a, b)}`),
    title: `Drop ${count(faded.length, 'faded synapse')}`,
    reason: `Nothing has renewed them, and their strength is below ${WEAKEST_SYNAPSE}. No file changes.`,
    risk: 'safe',
    sources: [],
    operations: [],
    remember: Object.fromEntries(notes),
    tally: [counted('phase2_synapsesPruned', faded.length)],
  };
}

import { z } from 'zod';

export const CYCLE_TYPES = [
  'full',
  'sws_only',
  'rem_only',
  'resonance_only',
  'pruning_only',
  'consolidation_only',
] as const;
export type CycleType = (typeof CYCLE_TYPES)[number];

export const PHASES = ['resonance', 'pruning', 'consolidation', 'association', 'synthesis'] as const;
export type Phase = (typeof PHASES)[number];

export const seedSchema = z.int().min(0).max(0xffffffff);

/** All that makes one dream differ from another of the same root and clock. */
export const dreamOptionsSchema = z.object({
  cycleType: z.enum(CYCLE_TYPES),
  seed: seedSchema,
  /** Also propose saving summaries and syntheses in the root. */
  saveArtifacts: z.boolean().optional(),
  /** An agent's search hits as they stood, so that a later search changes no plan under review. */
  hits: z.record(z.string(), z.number().min(0)).optional(),
  /** When it first ran, by which a plan that is made again finds its entry in the log. */
  at: z.string().optional(),
});
export type DreamOptions = z.infer<typeof dreamOptionsSchema>;

export const NO_STATS = {
  phase1_resonanceUpdated: 0,
  phase2_memoriesDeleted: 0,
  phase2_memoriesArchived: 0,
  phase2_synapsesPruned: 0,
  phase2_observationsPruned: 0,
  phase3_clustersFound: 0,
  phase3_consolidations: 0,
  phase3_synapsesStrengthened: 0,
  phase4_nodesActivated: 0,
  phase4_novelSynapses: 0,
  phase5_synthesesCreated: 0,
  totalDurationMs: 0,
};
/** They count what is proposed, whether or not it is approved. */
export type DreamStats = typeof NO_STATS;

const insightSchema = z.object({
  id: z.string(),
  kind: z.enum(['summary', 'synthesis']),
  title: z.string(),
  text: z.string(),
  sources: z.array(z.object({ path: z.string(), line: z.number(), endLine: z.number(), text: z.string() })),
  /** A synthesis whose two memories name the same thing. */
  actionable: z.boolean().optional(),
});
export type Insight = z.infer<typeof insightSchema>;

/** An insight that was approved. */
export const artifactSchema = insightSchema.extend({ created: z.string() });
export type Artifact = z.infer<typeof artifactSchema>;

const dreamSchema = z.object({
  cycleType: z.enum(CYCLE_TYPES),
  seed: z.number(),
  stats: z.record(z.enum(Object.keys(NO_STATS) as (keyof DreamStats)[]), z.number()),
  insights: z.array(insightSchema),
  /** Why a phase did less than one might expect. */
  notes: z.array(z.string()),
  failures: z.array(z.object({ phase: z.enum(PHASES), message: z.string() })),
});
export type DreamOutcome = z.infer<typeof dreamSchema>;

export const cycleSchema = dreamSchema.extend({
  id: z.string(),
  at: z.string(),
  status: z.enum(['completed', 'failed']),
  proposals: z.number(),
  /** Why the cycle, or a phase of it, failed. */
  error: z.string().optional(),
  /** The first run that applied any of it. The entry then describes the plan as that run made it. */
  run: z.string().optional(),
});
/** One entry of the cycle log. */
export type Cycle = z.infer<typeof cycleSchema>;

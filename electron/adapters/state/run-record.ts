import { z } from 'zod';
import type { ProposalKind } from '@shared/plan';

const blob = z
  .string()
  .regex(/^[\da-f]{64}$/)
  .nullable();

const traceSchema = z.object({
  edits: z.array(z.object({ path: z.string(), start: z.number(), end: z.number(), removed: z.string() })),
  moves: z.array(z.object({ from: z.string(), to: z.string() })),
  created: z.array(z.string()),
  deleted: z.array(z.string()),
  overwritten: z.boolean(),
});

/** All that is needed to roll a run back or to undo it. Contents are named by their hash, and kept as blobs. */
export const runRecordSchema = z.object({
  run: z.string().regex(/^[\w-]+$/),
  kind: z.enum(['apply', 'undo']),
  at: z.string(),
  title: z.string(),
  undoes: z.string().optional(),
  /** In the order in which they are made. */
  writes: z.array(z.object({ path: z.string(), before: blob, after: blob, mode: z.number().optional() })),
  /** Pairs of `writes` that are one file. */
  moves: z.array(z.object({ from: z.string(), to: z.string() })),
  createdFolders: z.array(z.string()),
  changes: z.array(z.object({ id: z.string(), kind: z.custom<ProposalKind>(), title: z.string(), trace: traceSchema })),
  ledger: z.array(
    z.object({ key: z.string(), before: z.string().nullable(), after: z.string().nullable(), by: z.string() }),
  ),
  report: z.string(),
  commit: z.string().optional(),
});

export type RunRecord = z.infer<typeof runRecordSchema>;
export type RecordedWrite = RunRecord['writes'][number];

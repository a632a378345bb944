import { z } from 'zod';

export interface RootSettingsView {
  /** A stored `value` may be out of range, and then has a `problem`. */
  thresholds: { key: string; label: string; unit: string; default: number; value: number; problem?: string }[];
  /** Null follows the root's own, else the machine's. */
  timeZone: string | null;
}

/** Null goes back to the default. */
export const rootSettingsChangeSchema = z.object({
  thresholds: z.record(z.string(), z.number().nullable()).optional(),
  timeZone: z.string().nullable().optional(),
});
export type RootSettingsChange = z.infer<typeof rootSettingsChangeSchema>;

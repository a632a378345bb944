import { z } from 'zod';

/** Lines that are known by their text, wherever they move. */
export const citationSchema = z.object({
  path: z.string(),
  /** Masked. For a whole file, a digest. */
  text: z.string(),
  isFile: z.boolean().optional(),
  heading: z.string(),
  /** Where the file has this text more than once: which of them it is, from 0, and of how many. */
  nth: z.number(),
  of: z.number(),
});
export type Citation = z.infer<typeof citationSchema>;

export const MEMORY_ACTIONS = ['edit', 'remove', 'move', 'finish'] as const;
export type MemoryAction = (typeof MEMORY_ACTIONS)[number];

/** Where lines go. For a whole file, its new path. */
export const destinationSchema = z.object({ path: z.string().trim().min(1), heading: z.string().trim().optional() });
export type Destination = z.infer<typeof destinationSchema>;

/** A change that the person asked for. It holds for as long as its lines read as they did. */
export const handChangeSchema = z.object({
  action: z.enum(MEMORY_ACTIONS),
  title: z.string(),
  reason: z.string(),
  /** Each text takes the place of its lines, with their secrets still masked. Empty removes them. */
  edits: z.array(z.object({ at: citationSchema, text: z.string() })),
  to: destinationSchema.optional(),
});
export type HandChange = z.infer<typeof handChangeSchema>;

import { z } from 'zod';

/** How a file is known to have taken a patch. It holds hashes, and none of the text. */
const signSchema = z.object({
  path: z.string(),
  /** Of the whole text; null when the file goes. */
  hash: z.string().nullable(),
  /** Each line that the patch adds or removes: its hash, and how often it stands before and after. */
  lines: z.array(z.tuple([z.string(), z.number(), z.number()])),
});

/** A patch that was made for the agent, and has not been seen in the root yet. */
export const awaitedPatchSchema = z.object({
  /** The changes in it, and the contradictions that they answer. */
  ids: z.array(z.string()),
  signs: z.array(signSchema),
  remembered: z.array(z.object({ key: z.string(), value: z.string().nullable() })),
});
export type AwaitedPatch = z.infer<typeof awaitedPatchSchema>;

import { z } from 'zod';
import { destinationSchema, type MemoryAction } from '../by-hand';
import type { Place, Quote } from '../plan';
import type { Review } from '../review';
import { reveal, root, takes } from './types';

export interface MemoryFile {
  path: string;
  /** Where the list puts it, in the owner's words: "Always loaded", "Journals". */
  group: string;
  /** Lines can be moved into it. */
  takesLines: boolean;
  headings: string[];
}

export interface SourceText {
  /** Numbered as on disk, also where a secret of several lines is masked. */
  lines: string[];
  hasSecrets: boolean;
}

/** What the person can do with some lines, or with a file. */
export interface Abilities {
  actions: MemoryAction[];
  /** Why not everything, as a sentence. */
  limit?: string;
}

export interface SourceFile extends SourceText {
  /** From each heading to the last line under it. */
  sections: { line: number; endLine: number }[];
  /** The lines that the agent has been told are wrong, and has yet to rewrite. */
  overruled: Place[];
}

export interface QueuedChange {
  review: Review;
  /** Of its proposal, which is approved. Rejecting that takes the change back. */
  id: string;
}

const path = z.string().min(1);
/** Line 0 is the whole file, and a heading's line is its section. */
const place = z.object({ path, line: z.int().min(0), endLine: z.int().min(0) });

/** All go by the root as the latest scan read it. None writes in it. */
export const memoryCalls = {
  memoryFiles: takes(z.object({ root })).returns<MemoryFile[]>(),
  readSource: takes(z.object({ root, path, reveal })).returns<SourceFile>(),
  /** Masked, with the lines that the place comes to. */
  readLines: takes(z.object({ root, place })).returns<Quote>(),
  /** What can be done with all of these together. */
  abilities: takes(z.object({ root, places: z.array(place) })).returns<Abilities>(),
  /** `shown` is what `readLines` gave, and `text` what the person made of it. */
  editLines: takes(z.object({ root, shown: place.extend({ text: z.string() }), text: z.string() }))
    .writes()
    .changesReview()
    .returns<QueuedChange>(),
  changeLines: takes(
    z.object({
      root,
      action: z.enum(['remove', 'move', 'finish']),
      places: z.array(place).min(1),
      to: destinationSchema.optional(),
    }),
  )
    .writes()
    .changesReview()
    .returns<QueuedChange>(),
};

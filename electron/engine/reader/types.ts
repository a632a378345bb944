import { z } from 'zod';
import { citationSchema } from '@shared/by-hand';
import { READER_FINDING_KINDS, type ReaderFindingKind } from '@shared/reading';
import type { LineEdit, Stretch } from '../desk/desk';

const additionSchema = z.object({ path: z.string(), heading: z.string().optional(), text: z.string() });
export type Addition = z.infer<typeof additionSchema>;

export const storedFindingSchema = z.object({
  kind: z.enum(READER_FINDING_KINDS),
  sure: z.boolean(),
  why: z.string(),
  undecided: z.boolean().optional(),
  places: z.array(citationSchema),
  evidence: z.array(citationSchema),
  edits: z.array(z.object({ at: citationSchema, text: z.string() })),
  add: additionSchema.optional(),
});
export type StoredFinding = z.infer<typeof storedFindingSchema>;

/** What Winnow keeps of a root's readings. */
export const readingNotesSchema = z.object({
  /** Also those that have lapsed, since an undo brings their text back. */
  findings: z.array(storedFindingSchema).default([]),
  /** The marks of the lines that have been read. */
  read: z.array(z.string()).default([]),
  /** The owner's own words, each with its day. */
  told: z.array(z.string()).default([]),
  /** The latest answers, oldest first. */
  submissions: z.array(z.object({ at: z.string(), by: z.string(), accepted: z.number() })).default([]),
});
export type ReadingNotes = z.infer<typeof readingNotesSchema>;

/** What a packet held, by the marks of its lines. */
export const sentPacketSchema = z.object({
  id: z.string(),
  /** What an answer marks as read. */
  own: z.array(z.string()),
  /** The files that it had whole, with every line that it showed in full. */
  files: z.array(z.string()),
  shown: z.array(z.string()),
});
export type SentPacket = z.infer<typeof sentPacketSchema>;

/** A finding at its present lines. Its edits are all that it changes, its kind's default included. */
export interface PlacedFinding {
  kind: ReaderFindingKind;
  sure: boolean;
  why: string;
  undecided?: boolean;
  places: [Stretch, ...Stretch[]];
  evidence: Stretch[];
  edits: LineEdit[];
  add?: Addition;
}

/** Why one finding of an answer is dropped. */
export class Fault extends Error {}

import { z } from 'zod';
import { handChangeSchema } from './by-hand';

export const verdictSchema = z.enum(['approve', 'reject', 'defer']);
export type Verdict = z.infer<typeof verdictSchema>;

/** The sides of a contradiction go by these, in order. */
export const SIDE_LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('') as [SideLetter, ...SideLetter[]];
type Letters<All extends string> = All extends `${infer First}${infer Rest}` ? First | Letters<Rest> : never;
export type SideLetter = Letters<'abcdefghijklmnopqrstuvwxyz'>;

const wordingSchema = z.string().trim().min(1).max(10_000);

/** The instruction files that the answer may correct too. */
const instructions = z.array(z.string()).optional();

export const answerSchema = z.discriminatedUnion('choice', [
  /** A letter keeps that side, and then `text` is the person's wording of the first line that this corrects. */
  z.object({ choice: z.enum([...SIDE_LETTERS, 'both', 'defer']), text: wordingSchema.optional(), instructions }),
  /** `text` replaces the words in dispute or, with `wholeLine`, all of the row's `ownLine`. */
  z.object({ choice: z.literal('own'), text: wordingSchema, wholeLine: z.boolean().optional(), instructions }),
]);
/** How a person settled a contradiction. `defer` leaves it open, but releases what it holds. */
export type Answer = z.infer<typeof answerSchema>;

/** Counted from 0. Undefined for a choice that keeps no side. */
export function sideNumber(choice: Answer['choice']): number | undefined {
  return choice.length === 1 ? SIDE_LETTERS.indexOf(choice as SideLetter) : undefined;
}

/** The one of these sides that a choice keeps. */
export function keptOf<Side>(sides: readonly Side[], choice: Answer['choice']): Side | undefined {
  return sides[sideNumber(choice) ?? -1];
}

/** A person's rewording of one file: the text that the proposal gave it, and the text that they made of that. */
const fileEditSchema = z.object({ path: z.string(), proposed: z.string(), edited: z.string() });
export type FileEdit = z.infer<typeof fileEditSchema>;

export const decisionsSchema = z.object({
  /** By proposal id. */
  verdicts: z.record(z.string(), verdictSchema),
  /** By contradiction id. */
  answers: z.record(z.string(), answerSchema),
  /** By proposal id. */
  edits: z.record(z.string(), z.array(fileEditSchema)).optional(),
  /** By proposal id. */
  byHand: z.record(z.string(), handChangeSchema).optional(),
});
export type Decisions = z.infer<typeof decisionsSchema>;

export const NO_DECISIONS: Decisions = { verdicts: {}, answers: {} };

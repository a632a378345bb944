import { z } from 'zod';

export const READER_FINDING_KINDS = [
  'contradiction',
  'duplicate',
  'durable',
  'expired',
  'junk',
  'shorten',
  'insight',
] as const;
export type ReaderFindingKind = (typeof READER_FINDING_KINDS)[number];

const line = z.int().min(1);
const placeSchema = z.object({
  path: z.string().min(1),
  line: line.nullish(),
  endLine: line.nullish(),
  quote: z.string().nullish(),
});
export type AnswerPlace = z.infer<typeof placeSchema>;

/** One finding of a reader's answer. A public contract: fields may be added, and none renamed or removed. */
export const readerFindingSchema = z.object({
  kind: z.enum(READER_FINDING_KINDS),
  sure: z.boolean(),
  why: z.string().trim().min(1),
  places: z.array(placeSchema).min(1),
  evidence: z.array(placeSchema).nullish(),
  edits: z.array(placeSchema.extend({ text: z.string() })).nullish(),
  add: z.object({ path: z.string().min(1), heading: z.string().nullish(), text: z.string().min(1) }).nullish(),
  undecided: z.boolean().nullish(),
});
export type ReaderFinding = z.infer<typeof readerFindingSchema>;

export const readerAnswerSchema = z.object({ packet: z.string().nullish(), findings: z.array(readerFindingSchema) });

/** The path of the owner's own words, which are in no file. */
export const OWNER = '(owner)';

export const USUAL_PACKET_BYTES = 100_000;

/** What came of one answer. */
export interface Submission {
  accepted: number;
  /** `index` counts the answer's findings from 0. */
  dropped: { index: number; why: string }[];
}

/** One self-contained prompt. */
export interface Packet {
  id: string;
  text: string;
  /** The files that it has whole, or a part of. */
  files: string[];
}

/** What a reading would send. */
export interface ReadingRequest {
  now?: Date;
  /** Also what has not changed since it was read. */
  all?: boolean;
  /** The owner's own word, as evidence. */
  tell?: string;
}

/** Where an answer comes from. */
export interface Origin extends Omit<ReadingRequest, 'all'> {
  /** Who answered. */
  by: string;
  /** The packet that was asked, where the caller knows it. */
  packet?: string;
}

export interface Due {
  packets: number;
  bytes: number;
  tokens: number;
}

/** Packets that were saved as files. */
export interface Exported extends Due {
  files: string[];
}

/** How much of a root has been read, by what, and when. */
export interface Coverage {
  /** Of the text that a reader is to read. */
  bytes: number;
  readBytes: number;
  /** Who answered last: a model's name, a command's, or an agent's. */
  by: string | null;
  at: string | null;
}

/** The endpoint or command that is set. */
export interface ReaderSummary {
  name: string;
  /** Where packets go, in words that follow "sent": "off this machine to api.example.com". */
  destination: string;
  packetBytes: number;
}

export interface ReadingStatus {
  reader: ReaderSummary | null;
  coverage: Coverage;
  due: Due;
}

export interface ReadingProgress extends Submission {
  /** Packets that have been answered, of those that were due. */
  done: number;
  packets: number;
}

export interface ReadingResult extends ReadingProgress {
  stopped: boolean;
  /** Why packets were left unread, each as a sentence. */
  problems: string[];
  coverage: Coverage;
}

export function describeCoverage({ bytes, readBytes, by, at }: Coverage): string {
  if (by === null || at === null) return 'No reader has read this memory yet.';
  const share = readBytes >= bytes ? 'All' : `${Math.floor((100 * readBytes) / bytes)}%`;
  return `${share} of this memory has been read, last by ${by} on ${at.slice(0, 10)}.`;
}

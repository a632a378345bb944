import path from 'node:path';
import { z } from 'zod';
import { type ReadingNotes, readingNotesSchema, type SentPacket, sentPacketSchema } from '../../engine/reader/types';
import { readState, writeState } from './private-files';

/** What readers were sent and what they found, for one root or for the agents together. */
export class ReadingStore {
  /** Every answer of a reader rewrites it. */
  readonly file: string;
  private readonly packetsFile: string;

  constructor(folder: string) {
    this.file = path.join(folder, 'reading.json');
    this.packetsFile = path.join(folder, 'packets.json');
  }

  notes(): ReadingNotes {
    return readState(this.file, readingNotesSchema) ?? readingNotesSchema.parse({});
  }

  /** They are read again just before the write, since another process may have taken an answer meanwhile. */
  change(change: (latest: ReadingNotes) => ReadingNotes): void {
    writeState(this.file, change(this.notes()));
  }

  sentPackets(): SentPacket[] {
    return readState(this.packetsFile, z.array(sentPacketSchema)) ?? [];
  }

  saveSentPackets(packets: SentPacket[]): void {
    writeState(this.packetsFile, packets);
  }
}

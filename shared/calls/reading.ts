import { z } from 'zod';
import type { Packet, ReadingResult, ReadingStatus, Submission } from '../reading';
import { root, takes } from './types';

const request = z.object({
  root,
  /** Also what has not changed since it was read. */
  all: z.boolean().optional(),
  /** The owner's own word, as evidence. */
  tell: z.string().trim().min(1).max(2000).optional(),
});

export const readingCalls = {
  /** Sends nothing. */
  readingStatus: takes(request).returns<ReadingStatus>(),
  /** Sends what is due to the reader that is set. Each answer brings a `reading-progress` and a `root-changed` event. */
  read: takes(request).returns<ReadingResult>(),
  /** What has come is kept, and `read` returns. */
  stopReading: takes(z.object({ root })).returns<null>(),
  /** The first packet that is due, to take to any chat; null when all is read. */
  nextPacket: takes(request).writes().returns<Packet | null>(),
  /** Takes an answer as it was pasted, and sends `root-changed`. Rejects text that holds no answer. */
  submitAnswer: takes(z.object({ root, answer: z.string() }))
    .writes()
    .returns<Submission>(),
};

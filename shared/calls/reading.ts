import { z } from 'zod';
import type {
  Exported,
  Origin,
  Packet,
  ReaderSummary,
  ReadingRequest,
  ReadingResult,
  ReadingStatus,
  Submission,
} from '../reading';
import { root, takes, takesLocally } from './types';

const request = z.object({
  root,
  /** Also what has not changed since it was read. */
  all: z.boolean().optional(),
  /** The owner's own word, as evidence. */
  tell: z.string().trim().min(1).max(2000).optional(),
});

export const readingCalls = {
  /** Null when none is set. */
  reader: takes(z.object({})).returns<ReaderSummary | null>(),
  /** Sends nothing, but makes every packet to tell its size. */
  readingStatus: takes(request).andLocally<{ now?: Date }>().returns<ReadingStatus>(),
  /** Sends what is due to the reader that is set. Each answer brings a `reading-progress` and a `root-changed` event. */
  read: takes(request).andLocally<{ now?: Date }>().returns<ReadingResult>(),
  /** What has come is kept, and `read` returns. */
  stopReading: takes(z.object({ root })).returns<null>(),
  /** The first packet that is due, to take to any chat; null when all is read. */
  nextPacket: takes(request).writes().returns<Packet | null>(),
  /** Takes an answer as it was pasted, and sends `root-changed`. Rejects text that holds no answer. */
  submitAnswer: takes(z.object({ root, answer: z.string() }))
    .writes()
    .andLocally<Origin>()
    .returns<Submission>(),
  /** Reads what is new in the history of the root's project. The other calls go by as much as a scan has read. */
  readProject: takesLocally<{ root: string }>().returns<null>(),
  /** Saves the packets that are due in a folder outside the root. */
  exportPackets: takesLocally<ReadingRequest & { root: string; folder: string }>().returns<Exported>(),
  /** The text of a saved answer. `-` is standard input. */
  readAnswerFile: takesLocally<{ file: string }>().returns<string>(),
};

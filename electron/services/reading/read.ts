import { WinnowError } from '@shared/errors';
import type { ReadingProgress, ReadingRequest, ReadingResult } from '@shared/reading';
import { count } from '@shared/wording';
import { openReader, ReaderError } from './reader';
import { coverageIn, duePackets, sizeOf, submitAnswer } from './reading';
import type { Readable } from './source';

interface Hooks {
  signal?: AbortSignal;
  onProgress?: (progress: ReadingProgress) => void;
}

/** Sends what is due to the endpoint or the command, packet by packet. Each answer is kept as it comes. */
export async function readDue(
  readable: Readable,
  { mostTokens = Infinity, ...request }: ReadingRequest & { mostTokens?: number },
  { signal, onProgress }: Hooks = {},
): Promise<ReadingResult> {
  const reader = await openReader(readable.environment, signal);
  if (!reader) {
    throw new WinnowError(
      'usage',
      'No reader is set. Set an endpoint or a command in Settings or with "winnow llm set", or use "winnow read --export".',
    );
  }
  const packets = duePackets(readable, request);
  const progress: ReadingProgress = { done: 0, packets: packets.length, accepted: 0, dropped: [] };
  const problems: string[] = [];
  let tokens = 0;
  onProgress?.({ ...progress });
  for (const [index, packet] of packets.entries()) {
    if (signal?.aborted) break;
    tokens += sizeOf([packet]).tokens;
    if (tokens > mostTokens) {
      problems.push(
        `The cap of ${count(mostTokens, 'token')} leaves ${count(packets.length - index, 'packet')} unread.`,
      );
      break;
    }
    try {
      const answer = await reader.read(packet.text);
      const { accepted, dropped } = submitAnswer(readable, answer, {
        by: reader.name,
        packet: packet.id,
        now: request.now,
      });
      progress.done++;
      progress.accepted += accepted;
      progress.dropped = [...progress.dropped, ...dropped];
      onProgress?.({ ...progress });
    } catch (error) {
      if (signal?.aborted) break;
      if (error instanceof WinnowError && error.code === 'usage') {
        problems.push(`The reply to packet ${index + 1} was not taken. ${error.message}`);
        continue;
      }
      if (!(error instanceof ReaderError)) throw error;
      // A dead server costs one time-out, and not one for each packet.
      problems.push(error.message);
      break;
    }
  }
  const coverage = coverageIn(readable, request.now);
  return { ...progress, stopped: Boolean(signal?.aborted), problems, coverage };
}

import { WinnowError } from '@shared/errors';
import type { ReaderSettings } from '@shared/llm';
import { count } from '@shared/wording';

/** The reader gave no answer. The message is the cause and the remedy. */
export class ReaderError extends Error {}

const BYTES_FOR_ONE_TIME_OUT = 10_000;

/** What one reading may spend, in calls and in time, until it is stopped. */
export class Allowance {
  private calls = 0;

  constructor(
    private readonly settings: ReaderSettings,
    readonly signal?: AbortSignal,
  ) {}

  spendCall(): void {
    const { maxCalls } = this.settings;
    this.stopIfCancelled();
    if (this.calls++ >= maxCalls) {
      throw new ReaderError(`The cap of ${count(maxCalls, 'call')} was reached. Read again to go on.`);
    }
  }

  /** A model is silent while it takes a packet in and thinks, and both last longer for a larger one. */
  secondsFor(packet: string): number {
    return this.settings.timeoutSeconds * Math.max(1, Math.ceil(Buffer.byteLength(packet) / BYTES_FOR_ONE_TIME_OUT));
  }

  stopIfCancelled(): void {
    if (this.signal?.aborted) throw new WinnowError('cancelled', 'The reading was stopped.');
  }
}

export function timedOut(who: string, seconds: number): ReaderError {
  return new ReaderError(
    `${who} did not answer in ${count(seconds, 'second')}. Allow more time, or choose a faster model.`,
  );
}

import { WinnowError } from '@shared/errors';
import type { Inference } from '../../../engine/judgement/models/inference';
import type { Channel, Listener } from './launch';
import type { InferenceReply } from './messages';

const PATIENCE = { idleMs: 30_000, replyMs: 600_000 };

/** The models in another process, which starts with the first call and ends when idle or after any failure. */
export class RemoteInference implements Inference {
  private channel?: Channel;
  private timer?: NodeJS.Timeout;
  private readonly pending = new Map<number, (outcome: Float32Array[] | WinnowError) => void>();
  private nextId = 1;

  constructor(
    private readonly launch: (listener: Listener) => Channel,
    private readonly patience = PATIENCE,
  ) {}

  embed(inputs: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = this.nextId++;
      const settle = (outcome: Float32Array[] | WinnowError): void => {
        this.pending.delete(id);
        signal?.removeEventListener('abort', cancel);
        this.restartTimer();
        if (outcome instanceof WinnowError) reject(outcome);
        else resolve(outcome);
      };
      const cancel = (): void => settle(new WinnowError('cancelled', 'The analysis was cancelled.'));
      (this.channel ??= this.start()).send({ inputs, id });
      this.pending.set(id, settle);
      signal?.addEventListener('abort', cancel);
      this.restartTimer();
    });
  }

  private start(): Channel {
    const channel: Channel = this.launch({
      onReply: (reply) => {
        if (this.channel === channel) this.receive(reply);
      },
      onExit: (cause) => {
        if (this.channel === channel) this.stop(`The models' process stopped unexpectedly (${cause}).`);
      },
    });
    return channel;
  }

  private receive(reply: InferenceReply): void {
    if ('error' in reply) this.stop(reply.error);
    else this.pending.get(reply.id)?.(reply.results);
  }

  /** This timer is also what keeps a command alive while it waits for a reply, and no longer. */
  private restartTimer(): void {
    clearTimeout(this.timer);
    const stop = (): void => this.stop("The models' process stopped answering.");
    this.timer =
      this.pending.size > 0 ? setTimeout(stop, this.patience.replyMs) : setTimeout(stop, this.patience.idleMs).unref();
  }

  private stop(message: string): void {
    this.channel?.stop();
    this.channel = undefined;
    for (const settle of this.pending.values()) settle(new WinnowError('failed', message));
  }
}

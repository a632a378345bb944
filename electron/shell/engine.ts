import { type UtilityProcess, utilityProcess } from 'electron';
import { CALLS, type Method, type Reply, type WinnowEvent } from '@shared/api';
import type { EngineMessage, EngineRequest, KeyReply } from '../hosts/engine-messages';
import { startInference } from './inference';
import { llmKeyFor } from './keychain';
import { ENGINE_SCRIPT, SAMPLES_FOLDER } from './paths';

/** An engine that keeps dying without answering is left down until the next call, instead of spinning. */
const MAX_FRUITLESS_RESTARTS = 3;

/** The main process's handle on the engine process, which it keeps alive. */
export class Engine {
  private child: UtilityProcess | null;
  private readonly pending = new Map<number, (reply: Reply<unknown>) => void>();
  private readonly writes = new Set<Promise<unknown>>();
  private nextId = 1;
  private fruitlessRestarts = 0;
  private isStopped = false;

  constructor(private readonly emit: (event: WinnowEvent) => void) {
    this.child = this.spawn();
  }

  call(method: Method, params: unknown): Promise<Reply<unknown>> {
    const request: EngineRequest = { id: this.nextId++, method, params };
    const reply = new Promise<Reply<unknown>>((resolve) => this.pending.set(request.id, resolve));
    (this.child ?? this.restart()).postMessage(request);
    if (CALLS[method].writes) {
      this.writes.add(reply);
      void reply.then(() => this.writes.delete(reply));
    }
    return reply;
  }

  get isWriting(): boolean {
    return this.writes.size > 0;
  }

  async writesFinished(): Promise<void> {
    await Promise.all(this.writes);
  }

  stop(): void {
    this.isStopped = true;
    this.child?.kill();
  }

  private spawn(): UtilityProcess {
    const child = utilityProcess.fork(ENGINE_SCRIPT, [SAMPLES_FOLDER], { serviceName: 'Winnow engine' });
    child.on('message', (message: EngineMessage) => this.receive(message));
    child.once('exit', (code) => this.recoverFromExit(code));
    return child;
  }

  private restart(): UtilityProcess {
    this.child = this.spawn();
    this.emit({ type: 'engine-restarted' });
    return this.child;
  }

  private receive(message: EngineMessage): void {
    if (message.kind === 'event') {
      this.emit(message.event);
      return;
    }
    if (message.kind === 'start-inference') {
      this.child?.postMessage(null, [startInference(message.folder)]);
      return;
    }
    if (message.kind === 'llm-key') {
      void this.sendKey(message.url);
      return;
    }
    this.fruitlessRestarts = 0;
    this.pending.get(message.id)?.(message.reply);
    this.pending.delete(message.id);
  }

  private async sendKey(url: string): Promise<void> {
    const key = await llmKeyFor(url).catch(() => {
      this.emit({
        type: 'notice',
        message: "The LLM's key could not be read from the keychain. Save it again in Settings.",
      });
      return undefined;
    });
    this.child?.postMessage({ keyFor: url, key } satisfies KeyReply);
  }

  private recoverFromExit(code: number): void {
    this.child = null;
    const message =
      `Winnow's engine stopped unexpectedly (exit code ${code}). ` +
      'Open the agent again: a write that was cut short is then rolled back.';
    for (const settle of this.pending.values()) settle({ ok: false, error: { code: 'failed', message } });
    this.pending.clear();
    if (!this.isStopped && this.fruitlessRestarts++ < MAX_FRUITLESS_RESTARTS) this.restart();
  }
}

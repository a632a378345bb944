import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { LlmSettings } from '@shared/llm';
import { shorten } from '@shared/wording';
import { MASK } from '../../engine/secrets/secrets';
import { causeOfFailedRequest, PROXY_REMEDY, withoutProxyCredentials } from '../proxy/failure';
import { hasProxy, isLoopback } from '../proxy/variables';
import { Allowance, ReaderError, timedOut } from './allowance';
import { answerSchema } from './answer-schema';
import { afterRefusal, firstManner, isAboutLength, type Manner, withRoomToThink } from './manner';
import { answerIn, type Reply } from './reply';

const MOST_RETRIES = 2;
const LONGEST_WAIT_MS = 60_000;
const FIRST_BACK_OFF_MS = 500;
/** A stream wraps each token in some hundred bytes. */
const MOST_BYTES = 64 * 1024 * 1024;

const httpErrorSchema = z.object({
  status: z.number(),
  headers: z.custom<Headers>((value) => value instanceof Headers),
  message: z.string(),
  error: z.unknown().optional(),
});
type HttpError = z.infer<typeof httpErrorSchema>;
/** What a server reports in the midst of a stream. */
const streamErrorSchema = z.object({ message: z.string(), error: z.union([z.string(), z.object({})]) });

/** An LLM for the length of one reading: its calls are counted, timed, retried and cancelled here. */
export class Endpoint {
  private manner: Manner;
  private readonly allowance: Allowance;
  private readonly host: string;

  constructor(
    private readonly settings: LlmSettings,
    private readonly key: string | undefined,
    signal?: AbortSignal,
  ) {
    this.allowance = new Allowance(settings, signal);
    this.host = new URL(settings.url).host;
    this.manner = firstManner(settings);
  }

  async read(packet: string): Promise<string> {
    const { model } = this.settings;
    const reply = await this.reply(packet);
    const answer = answerIn(reply);
    if (answer) return answer;
    if (!reply.isCutOff) throw new ReaderError(`${model} gave an empty answer. Try again, or choose another model.`);
    const roomier = withRoomToThink(this.manner);
    if (roomier) {
      this.manner = roomier;
      const second = answerIn(await this.reply(packet));
      if (second) return second;
    }
    throw new ReaderError(
      `${model} spent all its tokens on thinking, and gave no answer. Lower the packet size, or choose a model that thinks less.`,
    );
  }

  private async reply(packet: string): Promise<Reply> {
    for (let retries = 0; ;) {
      const asked = this.manner;
      const outcome = await this.call(packet, asked);
      if (!('status' in outcome)) return outcome;
      const { status, headers, message } = outcome;
      if (isOutOfCredit(outcome)) throw this.refusal(outcome);
      const other = status === 400 || status === 422 ? afterRefusal(asked, message) : undefined;
      if (other) {
        this.manner = other;
        continue;
      }
      const wait = waitAskedBy(headers) ?? FIRST_BACK_OFF_MS * 2 ** retries;
      const mayPass = status === 408 || status === 429 || status >= 500;
      if (!mayPass || retries++ >= MOST_RETRIES || wait > LONGEST_WAIT_MS) throw this.refusal(outcome);
      await sleep(wait, undefined, { signal: this.allowance.signal }).catch(() => undefined);
    }
  }

  private async call(packet: string, manner: Manner): Promise<Reply | HttpError> {
    const { settings, key, host, allowance } = this;
    allowance.spendCall();
    const { CLIENTS } = await import('./clients');
    const seconds = allowance.secondsFor(packet);
    const limit = new AbortController();
    const silence = setTimeout(() => limit.abort(timedOut(host, seconds)), seconds * 1000);
    let received = 0;
    const onBytes = (bytes: number): void => {
      silence.refresh();
      if ((received += bytes) > MOST_BYTES) limit.abort(new ReaderError(`${host} sends without end. Check the URL.`));
    };
    const signal = AbortSignal.any(allowance.signal ? [limit.signal, allowance.signal] : [limit.signal]);
    try {
      const call = { settings, key, packet, schema: answerSchema(), manner, signal, onBytes };
      const reply = await CLIENTS[settings.provider](call);
      // The clients end a stream quietly when it is aborted.
      signal.throwIfAborted();
      return reply;
    } catch (error) {
      allowance.stopIfCancelled();
      limit.signal.throwIfAborted();
      const { data } = httpErrorSchema.safeParse(error);
      if (data) return data;
      throw this.breakdown(error, received > 0);
    } finally {
      clearTimeout(silence);
      limit.abort();
    }
  }

  private breakdown(error: unknown, hasBegun: boolean): ReaderError {
    const { host, settings } = this;
    const { data } = streamErrorSchema.safeParse(error);
    if (data) return new ReaderError(`${host} broke off with “${this.quoted(data.message)}”. Try again later.`);
    if (error instanceof TypeError || error instanceof SyntaxError) {
      return new ReaderError(
        `${host} gave no whole answer in the ${settings.provider} protocol. Check the URL and the provider.`,
      );
    }
    if (!hasBegun && hasProxy() && !isLoopback(new URL(settings.url)))
      return new ReaderError(`${host} cannot be reached: ${causeOfFailedRequest(error)}. ${PROXY_REMEDY}`);
    return new ReaderError(
      hasBegun
        ? `${host} hung up in the midst of its answer. Try again.`
        : `${host} cannot be reached. Check the URL, and that the server is running.`,
    );
  }

  private refusal(error: HttpError): ReaderError {
    const { host, key, settings } = this;
    const { status, message } = error;
    if (isOutOfCredit(error)) {
      return new ReaderError(`The account at ${host} has no credit or quota left (${status}). Check its billing.`);
    }
    if (status === 429) return new ReaderError(`${host} is limiting the rate of calls (429). Try again later.`);
    if (status === 401 || status === 403) {
      return new ReaderError(`${host} ${key ? 'refused the key' : 'wants a key'} (${status}). Set WINNOW_LLM_KEY.`);
    }
    if (status < 400)
      return new ReaderError(`${host} redirects (${status}), which is not followed. Set the final URL.`);
    const answered = `${host} answered “${this.quoted(message)}”.`;
    if (status === 413 || isAboutLength(message)) {
      return new ReaderError(
        `${answered} Lower the packet size from ${settings.packetKb} KB, or give the model a larger context.`,
      );
    }
    const remedy = status >= 500 ? 'Try again later.' : 'Check the URL, which often ends in /v1, and the model’s name.';
    return new ReaderError(`${answered} ${remedy}`);
  }

  private quoted(message: string): string {
    return shorten(withoutProxyCredentials(this.key ? message.replaceAll(this.key, MASK) : message), 160);
  }
}

/** OpenAI reports it with the status of a rate limit, and Anthropic with that of a bad request. */
function isOutOfCredit({ status, error }: HttpError): boolean {
  return status === 402 || /insufficient_quota|credit balance/.test(JSON.stringify(error ?? ''));
}

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedBy(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const wait = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

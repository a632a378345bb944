import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import type { LlmSettings } from '@shared/llm';
import { count, shorten } from '@shared/wording';
import { MASK } from '../../engine/secrets/secrets';
import type { Prompt } from '../../engine/wording/prompts';
import { isOwnHost } from './keys';

/** The endpoint gave no reply. The message is the cause and the remedy. */
export class EndpointError extends Error {}

const MOST_RETRIES = 2;
const LONGEST_WAIT_MS = 30_000;
const FIRST_BACK_OFF_MS = 500;

const httpErrorSchema = z.object({
  status: z.number(),
  headers: z.custom<Headers>((value) => value instanceof Headers),
  message: z.string(),
});
type HttpError = z.infer<typeof httpErrorSchema>;

/** An LLM for the length of one plan: its calls are counted, timed, retried and cancelled here. */
export class Endpoint {
  private calls = 0;
  private isStructured: boolean;
  private readonly host: string;

  constructor(
    private readonly settings: LlmSettings,
    private readonly key: string | undefined,
    private readonly signal?: AbortSignal,
  ) {
    this.host = new URL(settings.url).host;
    this.isStructured = settings.provider === 'openai';
  }

  async reply(prompt: Prompt): Promise<string> {
    for (let retries = 0; ; retries++) {
      const outcome = await this.call(prompt);
      if (typeof outcome === 'string') return outcome;
      const { status, headers } = outcome;
      const wait = waitAskedBy(headers) ?? FIRST_BACK_OFF_MS * 2 ** retries;
      const mayPass = status === 408 || status === 429 || status >= 500;
      // Not every compatible server takes a schema.
      if (this.isStructured && (status === 400 || status === 422)) this.isStructured = false;
      else if (!mayPass || retries >= MOST_RETRIES || wait > LONGEST_WAIT_MS) throw this.refusal(outcome);
      else await sleep(wait, undefined, { signal: this.signal }).catch(() => undefined);
    }
  }

  private async call(prompt: Prompt): Promise<string | HttpError> {
    const { settings, key, isStructured, host } = this;
    this.stopIfCancelled();
    if (this.calls++ >= settings.maxCalls) {
      throw new EndpointError(`The cap of ${count(settings.maxCalls, 'call')} was reached. Plan again to go on.`);
    }
    const { CLIENTS } = await import('./clients');
    const timeout = AbortSignal.timeout(settings.timeoutSeconds * 1000);
    const signal = AbortSignal.any(this.signal ? [timeout, this.signal] : [timeout]);
    try {
      const call = { settings, key, prompt, isStructured, signal, isOwnHost: isOwnHost(settings) };
      const text = await CLIENTS[settings.provider](call);
      return typeof text === 'string' ? text : '';
    } catch (error) {
      this.stopIfCancelled();
      if (timeout.aborted) {
        const seconds = count(settings.timeoutSeconds, 'second');
        throw new EndpointError(`${host} did not answer in ${seconds}. Allow more time, or choose a smaller model.`);
      }
      const { data } = httpErrorSchema.safeParse(error);
      if (data) return data;
      throw new EndpointError(
        error instanceof TypeError || error instanceof SyntaxError
          ? `${host} gave no whole answer in the ${settings.provider} protocol. Check the URL and the provider.`
          : `${host} cannot be reached. Check the URL, and that the server is running.`,
      );
    }
  }

  private stopIfCancelled(): void {
    if (this.signal?.aborted) throw new WinnowError('cancelled', 'The scan was cancelled. Nothing was written.');
  }

  private refusal({ status, message }: HttpError): EndpointError {
    const { host, key } = this;
    if (status === 429) return new EndpointError(`${host} is limiting the rate of calls (429). Try again later.`);
    if (status === 401 || status === 403) {
      return new EndpointError(`${host} ${key ? 'refused the key' : 'wants a key'} (${status}). Set WINNOW_LLM_KEY.`);
    }
    if (status < 400)
      return new EndpointError(`${host} redirects (${status}), which is not followed. Set the final URL.`);
    const said = shorten(key ? message.replaceAll(key, MASK) : message, 160);
    const remedy = status >= 500 ? 'Try again later.' : 'Check the URL, which often ends in /v1, and the model’s name.';
    return new EndpointError(`${host} answered “${said}”. ${remedy}`);
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedBy(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const wait = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

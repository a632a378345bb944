import { z } from 'zod';
import { count } from './wording';

/** `openai` is the protocol, which Ollama, llama.cpp and many others speak. */
export const LLM_PROVIDERS = ['openai', 'anthropic'] as const;
export type LlmProvider = (typeof LLM_PROVIDERS)[number];

function isPlainUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

function wholeNumber(what: string, most: number): z.ZodInt {
  const message = `${what} must be a whole number from 1 to ${most}.`;
  return z.int(message).min(1, message).max(most, message);
}

/** It has no place for a key, which is never stored. */
export const llmSettingsSchema = z.object({
  provider: z.enum(LLM_PROVIDERS),
  url: z.string().trim().refine(isPlainUrl, 'The URL must start with http:// or https://, and hold no login or query.'),
  model: z.string().trim().min(1, 'The model needs a name.'),
  /** For one plan, retries included. */
  maxCalls: wholeNumber('The call cap', 1000).default(40),
  timeoutSeconds: wholeNumber('The time-out', 600).default(60),
});
export type LlmSettings = z.infer<typeof llmSettingsSchema>;
export type LlmSettingsChange = z.input<typeof llmSettingsSchema>;

export interface LlmStatus {
  /** Null while it is off. */
  settings: LlmSettings | null;
  disclosure: string;
}

export interface LlmTestResult {
  ok: boolean;
  message: string;
}

/** What will leave the machine, and where to. */
export function disclosureOf(settings: LlmSettings | null): string {
  if (!settings) return 'The LLM is off: no memory text leaves this machine.';
  const { protocol, hostname, host } = new URL(settings.url);
  const isLocal = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
  const where = isLocal
    ? `to ${host} on this machine; they go further only if that server passes them on`
    : `off this machine to ${host}${protocol === 'http:' ? ', unencrypted' : ''}`;
  return (
    `In up to ${count(settings.maxCalls, 'call')} to ${settings.model} for each plan, the statements to be merged or ` +
    `summarised and those of possible contradictions are sent, with recognised secrets masked, ${where}.`
  );
}

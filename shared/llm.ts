import { z } from 'zod';
import { type ReaderSummary, USUAL_PACKET_BYTES } from './reading';
import { count } from './wording';

/** `openai` is the protocol, which Ollama, llama.cpp and many others speak. */
export const LLM_PROVIDERS = ['openai', 'anthropic'] as const;
export type LlmProvider = (typeof LLM_PROVIDERS)[number];

function isPlainUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

function wholeNumber(what: string, least: number, most: number): z.ZodInt {
  const message = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int(message).min(least, message).max(most, message);
}

const limits = {
  /** For one reading, retries included. */
  maxCalls: wholeNumber('The call cap', 1, 1000).default(40),
  /** For each 10 KB of a packet. */
  timeoutSeconds: wholeNumber('The time-out', 1, 600).default(60),
  packetKb: wholeNumber('The packet size in KB', 8, 1000).default(USUAL_PACKET_BYTES / 1000),
};

/** An endpoint. It has no place for a key, which is never stored. */
export const llmSettingsSchema = z.object({
  provider: z.enum(LLM_PROVIDERS),
  url: z.string().trim().refine(isPlainUrl, 'The URL must start with http:// or https://, and hold no login or query.'),
  model: z.string().trim().min(1, 'The model needs a name.'),
  ...limits,
});
export type LlmSettings = z.infer<typeof llmSettingsSchema>;
export type LlmSettingsChange = z.input<typeof llmSettingsSchema>;

/** Arguments that stand for the answer's JSON schema, and for a file that holds it. */
export const SCHEMA_ARGUMENT = '{schema}';
export const SCHEMA_FILE_ARGUMENT = '{schema-file}';

export const commandSettingsSchema = z.object({
  argv: z
    .array(z.string().refine((word) => !word.includes('\0'), 'The command cannot hold a NUL character.'))
    .refine(([program]) => program?.trim(), 'The command needs a program.'),
  ...limits,
  /** A command shows nothing until it has finished. */
  timeoutSeconds: limits.timeoutSeconds.unwrap().default(180),
});
export type CommandSettings = z.infer<typeof commandSettingsSchema>;
export type CommandSettingsChange = z.input<typeof commandSettingsSchema>;

export type ReaderSettings = LlmSettings | CommandSettings;

/** At most one of the two is set. */
export interface LlmStatus {
  settings: LlmSettings | null;
  command: CommandSettings | null;
  disclosure: string;
}

export interface LlmTestResult {
  ok: boolean;
  message: string;
}

export interface EndpointOffer {
  name: string;
  /** Whether its program, its folder or its key is on this machine. */
  isFound: boolean;
  note: string;
  /** The model is empty where none is known. */
  settings: LlmSettingsChange;
}

/** Suggestions, which are filled in only when the person picks one. */
export interface ReaderWays {
  endpoints: EndpointOffer[];
  commands: { name: string; argv: string[]; note: string }[];
}

export const TERMS_NOTE = 'A provider’s terms may forbid running its agent this way on a subscription. Check yours.';

export function summaryOf(settings: ReaderSettings): ReaderSummary {
  const packetBytes = settings.packetKb * 1000;
  if ('argv' in settings) {
    const name = settings.argv[0]?.split(/[\\/]/).at(-1) ?? '';
    return { name, destination: `to the program ${name}, and on to whichever service it uses`, packetBytes };
  }
  const { protocol, hostname, host } = new URL(settings.url);
  const destination = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname)
    ? `to ${host} on this machine, and further only if that server passes it on`
    : `off this machine to ${host}${protocol === 'http:' ? ', unencrypted' : ''}`;
  return { name: settings.model, destination, packetBytes };
}

/** What will leave the machine, and where to. */
export function disclosureOf(settings: ReaderSettings | null): string {
  if (!settings) return 'No endpoint or command is set: Winnow itself sends no memory text anywhere.';
  const { name, destination } = summaryOf(settings);
  return (
    `When you ask for a reading, the text of the memory is sent, with recognised secrets masked, ${destination}. ` +
    `That is whole memory and instruction files, recent journals, and matching lines of older ones. ` +
    `A reading makes up to ${count(settings.maxCalls, 'call')} to ${name}, of about ${settings.packetKb} KB each. ` +
    `Opening a root or planning sends nothing.`
  );
}

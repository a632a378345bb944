import { WinnowError } from '@shared/errors';
import { type LlmTestResult, summaryOf } from '@shared/llm';
import { readerAnswerSchema, type ReaderSummary } from '@shared/reading';
import { shorten } from '@shared/wording';
import { ReaderError } from '../../adapters/llm/allowance';
import { ReaderCommand } from '../../adapters/llm/command';
import { Endpoint } from '../../adapters/llm/endpoint';
import { keyFor } from '../../adapters/llm/keys';
import { readerSettings } from './llm';
import type { Environment } from '../workspace/workspace';

export { ReaderError };

export type Reader = ReaderSummary & {
  /** The answer's raw text, even a cut-off one. Throws a `ReaderError`, or a `cancelled` WinnowError. */
  read(packet: string): Promise<string>;
};

const TRIAL = `Find the contradiction in this invented file. Its lines are numbered.

notes.md
1: - The morning ferry leaves Oban at 07:40.
2: - Since May, the morning ferry leaves Oban at 08:15.

Answer with JSON alone, in this form. Give two places: the outdated line, then the line that shows it.
{"findings": [{"kind": "contradiction", "sure": true, "why": "ONE SENTENCE", "places": [{"path": "notes.md", "line": NUMBER, "quote": "WORDS OF THAT LINE"}]}]}
`;

export function readerSummary(home: string): ReaderSummary | null {
  const settings = readerSettings(home);
  return settings && summaryOf(settings);
}

/** The endpoint or command that is set, for the length of one reading: the call cap counts from here. */
export async function openReader(environment: Environment, signal?: AbortSignal): Promise<Reader | null> {
  const settings = readerSettings(environment.home);
  if (!settings) return null;
  const way =
    'argv' in settings
      ? new ReaderCommand(settings, signal)
      : new Endpoint(settings, await keyFor(settings, environment.llmKey), signal);
  return { ...summaryOf(settings), read: (packet) => way.read(packet) };
}

/** Has two invented lines read, so that no memory is sent. */
export async function testReader(environment: Environment, signal?: AbortSignal): Promise<LlmTestResult> {
  const reader = await openReader(environment, signal);
  if (!reader) throw new WinnowError('usage', 'No reader is set. Set one in Settings, or with "winnow llm set".');
  try {
    const answer = await reader.read(TRIAL);
    if (citesBothLines(answer)) {
      return { ok: true, message: `${reader.name} works. It found the contradiction in two invented lines.` };
    }
    const said = shorten(answer, 120);
    return {
      ok: false,
      message: `${reader.name} answers, but did not cite the contradiction in two invented lines. It said “${said}”. Try a larger model.`,
    };
  } catch (error) {
    if (error instanceof ReaderError) return { ok: false, message: error.message };
    throw error;
  }
}

function citesBothLines(answer: string): boolean {
  try {
    const json = answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
    const { findings } = readerAnswerSchema.parse(JSON.parse(json));
    return findings.some(({ places }) => [1, 2].every((number) => places.some(({ line }) => line === number)));
  } catch {
    return false;
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import {
  disclosureOf,
  type LlmSettingsChange,
  llmSettingsSchema,
  type LlmStatus,
  type LlmTestResult,
} from '@shared/llm';
import { Endpoint, EndpointError } from '../adapters/llm/endpoint';
import { keyFor } from '../adapters/llm/keys';
import { readState, writeState } from '../adapters/state/private-files';
import { promptOf } from '../engine/wording/prompts';
import { checkReply } from '../engine/wording/replies';
import type { Question } from '../engine/wording/types';
import type { Environment } from './workspace';

const TRIAL: Question = {
  task: 'merge',
  sources: ['The ferry leaves at 07:40.', 'The morning ferry leaves Oban at 07:40.'],
  extractive: 'The morning ferry leaves Oban at 07:40.',
};

function settingsFile(home: string): string {
  return path.join(home, 'llm.json');
}

export function llmSettings(home: string): LlmStatus {
  const settings = readState(settingsFile(home), llmSettingsSchema) ?? null;
  return { settings, disclosure: disclosureOf(settings) };
}

/** Null turns the LLM off. Nothing is sent by saving. */
export function saveLlmSettings(home: string, settings: LlmSettingsChange | null): LlmStatus {
  if (settings) {
    const { data, error } = llmSettingsSchema.safeParse(settings);
    if (error) throw new WinnowError('usage', error.issues.map(({ message }) => message).join(' '));
    writeState(settingsFile(home), data);
  } else fs.rmSync(settingsFile(home), { force: true });
  return llmSettings(home);
}

/** Asks for one merge of invented sentences, so that no memory is sent. */
export async function testLlm(home: string, llmKey?: Environment['llmKey']): Promise<LlmTestResult> {
  const { settings } = llmSettings(home);
  if (!settings) throw new WinnowError('usage', 'No LLM is set. Set one in Settings, or with "winnow llm set".');
  try {
    const endpoint = new Endpoint(settings, await keyFor(settings, llmKey));
    const checked = checkReply(TRIAL, await endpoint.reply(promptOf(TRIAL)));
    return 'wording' in checked
      ? { ok: true, message: `${settings.model} works. It merged two sample lines as “${checked.wording.text}”` }
      : { ok: false, message: `${settings.model} answers, but its reply ${checked.refused}. Try a larger model.` };
  } catch (error) {
    if (error instanceof EndpointError) return { ok: false, message: error.message };
    throw error;
  }
}

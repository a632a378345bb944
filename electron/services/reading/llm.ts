import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import {
  type CommandSettingsChange,
  commandSettingsSchema,
  disclosureOf,
  type LlmSettingsChange,
  llmSettingsSchema,
  type LlmStatus,
  type ReaderSettings,
} from '@shared/llm';
import { readState, writeState } from '../../adapters/state/private-files';

const storedSchema = z.union([llmSettingsSchema, commandSettingsSchema]);

function settingsFile(home: string): string {
  return path.join(home, 'llm.json');
}

export function readerSettings(home: string): ReaderSettings | null {
  return readState(settingsFile(home), storedSchema) ?? null;
}

export function llmSettings(home: string): LlmStatus {
  const stored = readerSettings(home);
  const disclosure = disclosureOf(stored);
  return stored && 'argv' in stored
    ? { settings: null, command: stored, disclosure }
    : { settings: stored, command: null, disclosure };
}

/** Null turns the reader off. Nothing is sent by saving. */
export function saveLlmSettings(home: string, settings: LlmSettingsChange | null): LlmStatus {
  if (settings) writeState(settingsFile(home), checked(llmSettingsSchema, settings));
  else fs.rmSync(settingsFile(home), { force: true });
  return llmSettings(home);
}

/** Nothing is run by saving. */
export function saveReaderCommand(home: string, change: CommandSettingsChange): LlmStatus {
  const command = checked(commandSettingsSchema, change);
  // It will run in an empty folder, where a relative path leads nowhere.
  const argv = command.argv.map((word, index) => (index || path.basename(word) === word ? word : path.resolve(word)));
  writeState(settingsFile(home), { ...command, argv });
  return llmSettings(home);
}

function checked<T>(schema: z.ZodType<T>, change: unknown): T {
  const { data, error } = schema.safeParse(change);
  if (error) throw new WinnowError('usage', error.issues.map(({ message }) => message).join(' '));
  return data;
}

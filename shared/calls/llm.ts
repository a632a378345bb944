import { z } from 'zod';
import { commandSettingsSchema, llmSettingsSchema, type LlmStatus, type LlmTestResult, type ReaderWays } from '../llm';
import { takes } from './types';

export const llmCalls = {
  llmStatus: takes(z.object({})).returns<LlmStatus>(),
  /** Null turns the reader off, whether it is an endpoint or a command. */
  saveLlm: takes(z.object({ settings: llmSettingsSchema.nullable() }))
    .writes()
    .returns<LlmStatus>(),
  /** Takes the endpoint's place. It names a program to run, so it is never offered to an agent. */
  saveReaderCommand: takes(z.object({ command: commandSettingsSchema }))
    .writes()
    .returns<LlmStatus>(),
  /** Runs nothing, and tries no port. */
  readerWays: takes(z.object({})).returns<ReaderWays>(),
  /** Sends two invented lines, and no memory. */
  testLlm: takes(z.object({})).andLocally<{ signal: AbortSignal }>().returns<LlmTestResult>(),
};

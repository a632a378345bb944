import type { llmCalls } from '@shared/calls/llm';
import type { Handlers } from '@shared/calls/types';
import { readerWays } from '../../adapters/llm/ways';
import type { Host } from '../workspace/host';
import { llmSettings, saveLlmSettings, saveReaderCommand } from './llm';
import { testReader } from './reader';

export function llmHandlers({ environment }: Host): Handlers<typeof llmCalls> {
  const { home } = environment;
  return {
    llmStatus: () => Promise.resolve(llmSettings(home)),
    saveLlm: ({ settings }) => Promise.resolve(saveLlmSettings(home, settings)),
    saveReaderCommand: ({ command }) => Promise.resolve(saveReaderCommand(home, command)),
    readerWays: () => Promise.resolve(readerWays()),
    testLlm: ({ locally }) => testReader(environment, locally?.signal),
  };
}

import type { sourceCalls } from '@shared/calls/source';
import type { Handlers } from '@shared/calls/types';
import { readSource } from '../source';
import type { Host } from './host';

export function sourceHandlers({ sessionOf }: Host): Handlers<typeof sourceCalls> {
  return {
    readSource: async ({ root, path, reveal }) => {
      const { situation, mask } = (await sessionOf(root)).planner.audit;
      return readSource(situation.disk, path, mask, reveal);
    },
  };
}

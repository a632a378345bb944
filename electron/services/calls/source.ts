import type { sourceCalls } from '@shared/calls/source';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function sourceHandlers(_host: Host): Handlers<typeof sourceCalls> {
  return {};
}

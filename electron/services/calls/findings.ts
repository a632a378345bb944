import type { findingsCalls } from '@shared/calls/findings';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function findingsHandlers(_host: Host): Handlers<typeof findingsCalls> {
  return {};
}

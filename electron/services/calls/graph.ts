import type { graphCalls } from '@shared/calls/graph';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function graphHandlers(_host: Host): Handlers<typeof graphCalls> {
  return {} as Handlers<typeof graphCalls>;
}

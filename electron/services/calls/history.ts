import type { historyCalls } from '@shared/calls/history';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function historyHandlers(_host: Host): Handlers<typeof historyCalls> {
  return {} as Handlers<typeof historyCalls>;
}

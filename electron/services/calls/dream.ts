import type { dreamCalls } from '@shared/calls/dream';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function dreamHandlers(_host: Host): Handlers<typeof dreamCalls> {
  return {} as Handlers<typeof dreamCalls>;
}

import type { rememberedCalls } from '@shared/calls/remembered';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function rememberedHandlers(_host: Host): Handlers<typeof rememberedCalls> {
  return {};
}

import type { budgetCalls } from '@shared/calls/budget';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function budgetHandlers(_host: Host): Handlers<typeof budgetCalls> {
  return {};
}

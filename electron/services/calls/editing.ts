import type { editingCalls } from '@shared/calls/editing';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function editingHandlers(_host: Host): Handlers<typeof editingCalls> {
  return {};
}

import { errorInfo } from '@shared/errors';
import { create } from 'zustand';

export interface Notice {
  tone: 'info' | 'danger';
  message: string;
}

/** Messages that belong to no screen. They stay until they are dismissed. */
export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismissNotice(message: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.message !== message) }));
}

export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  dismissNotice(message);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { tone, message }] }));
}

export function notifyError(error: unknown): void {
  notify(errorInfo(error).message, 'danger');
}

import { errorInfo } from '@shared/errors';
import { create } from 'zustand';

export interface Notice {
  tone: 'info' | 'danger';
  message: string;
}

/** Messages that belong to no screen. An error stays until it is dismissed or its agent is left. */
export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismissNotice(message: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.message !== message) }));
}

export function clearNotices(): void {
  useNotices.setState({ notices: [] });
}

export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  dismissNotice(message);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { tone, message }] }));
}

export function notifyError(error: unknown): void {
  notify(errorInfo(error).message, 'danger');
}

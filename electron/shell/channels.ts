import type { Desktop } from '@shared/api';

/** The desktop calls that need the main process. */
export type DesktopCall = Exclude<keyof Desktop, 'pathOfDropped'>;

/** Every IPC channel between the window and the main process. */
export const CHANNELS = {
  call: 'winnow:call',
  event: 'winnow:event',
  initialRoot: 'winnow:initial-root',
  chooseFolder: 'winnow:choose-folder',
  saveText: 'winnow:save-text',
  copyText: 'winnow:copy-text',
  reveal: 'winnow:reveal',
} as const satisfies Record<DesktopCall | 'call' | 'event', string>;

import type { Desktop } from '@shared/api';

/** The desktop calls that need the main process. */
export type DesktopCall = Exclude<keyof Desktop, 'pathOfDropped' | 'onCommand'>;

/** Every IPC channel between the window and the main process. */
export const CHANNELS = {
  call: 'winnow:call',
  event: 'winnow:event',
  command: 'winnow:command',
  initialRoot: 'winnow:initial-root',
  chooseFolder: 'winnow:choose-folder',
  saveText: 'winnow:save-text',
  copyText: 'winnow:copy-text',
  reveal: 'winnow:reveal',
  theme: 'winnow:theme',
  setTheme: 'winnow:set-theme',
  enableCommands: 'winnow:enable-commands',
  keychain: 'winnow:keychain',
  keepLlmKey: 'winnow:keep-llm-key',
  forgetLlmKey: 'winnow:forget-llm-key',
  startsAtLogin: 'winnow:starts-at-login',
  setStartsAtLogin: 'winnow:set-starts-at-login',
} as const satisfies Record<DesktopCall | 'call' | 'event' | 'command', string>;

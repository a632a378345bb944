import path from 'node:path';
import { z } from 'zod';
import { type Theme, THEMES } from '@shared/desktop';
import { readState, writeState } from '../../adapters/state/private-files';

export const themeChoiceSchema = z.object({ theme: z.enum(THEMES) });

/** The server keeps it, since a browser's storage is lost with the port. A damaged file counts as none. */
export function savedTheme(home: string): Theme | undefined {
  try {
    return readState(path.join(home, 'browser.json'), themeChoiceSchema)?.theme;
  } catch {
    return undefined;
  }
}

export function saveTheme(home: string, theme: Theme): void {
  writeState(path.join(home, 'browser.json'), { theme });
}

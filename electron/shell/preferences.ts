import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { THEMES } from '@shared/desktop';
import { readState, writeState } from '../adapters/state/private-files';

const preferencesSchema = z.object({
  theme: z.enum(THEMES).optional(),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().optional(),
});
type Preferences = z.infer<typeof preferencesSchema>;

function file(): string {
  return path.join(app.getPath('userData'), 'window.json');
}

/** How the window looks is never a reason not to start, so a damaged file counts as none. */
export function preferences(): Preferences {
  try {
    return readState(file(), preferencesSchema) ?? {};
  } catch {
    return {};
  }
}

export function savePreferences(change: Preferences): void {
  writeState(file(), { ...preferences(), ...change });
}

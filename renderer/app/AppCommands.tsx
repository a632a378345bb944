import { type ReactNode, useState } from 'react';
import { useCommands } from '../commands/handlers';
import { KeysSheet } from '../commands/KeysSheet';
import { Palette } from '../commands/Palette';
import { useAppCommands } from './useAppCommands';
import { useMenu } from '../commands/useMenu';
import { SearchSheet } from '../features/across/SearchSheet';
import { SettingsSheet } from '../features/settings/SettingsScreen';
import { useRuns } from '../state/run-status';
import { useWorkspace } from '../state/workspace';

const OVERLAYS = { palette: Palette, keys: KeysSheet, settings: SettingsSheet, search: SearchSheet };

/** Keys, the native menu, and the sheets that need no root. */
export function AppCommands(): ReactNode {
  const [open, setOpen] = useState<keyof typeof OVERLAYS | null>(null);
  const atStart = useWorkspace((state) => state.overview === null);
  const writing = useRuns((state) => state.writing);
  useAppCommands();
  useMenu();
  useCommands({
    palette: () => setOpen('palette'),
    keys: () => setOpen('keys'),
    search: !atStart && !writing && (() => setOpen('search')),
    settings: atStart && (() => setOpen('settings')),
  });
  const Overlay = open && OVERLAYS[open];
  return Overlay && <Overlay onClose={() => setOpen(null)} />;
}

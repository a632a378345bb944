import { useEffect } from 'react';
import { desktop } from '../state/bridge';
import { notify, notifyError } from '../state/notices';
import { runCommand, useOffered } from './handlers';
import { isBehindSheet } from './listener';

/** Keeps the native menu enabled for what is on screen, and carries out its clicks. */
export function useMenu(): void {
  const offered = useOffered();
  useEffect(() => {
    desktop().enableCommands(offered).catch(notifyError);
  }, [offered]);
  useEffect(
    () =>
      desktop().onCommand((id) => {
        if (isBehindSheet(id)) notify('Close the open sheet first.');
        else runCommand(id);
      }),
    [],
  );
}

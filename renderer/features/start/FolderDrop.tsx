import { FolderInput } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notify } from '../../state/notices';
import { useRuns } from '../../state/run-status';
import { openRoot } from '../../state/session';
import { EmptyState } from '../../ui/EmptyState';
import './start.css';

function openDropped(file: File): void {
  const path = desktop().pathOfDropped(file);
  if (!path) notify('That is not a folder on this computer. Drop the folder that holds your agent’s memory files.');
  else if (!useRuns.getState().writing) void openRoot(path);
}

/** Makes the whole window a place to drop a folder. */
export function FolderDrop(): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    on('dragover', () => setOver(true));
    on('dragleave', (event) => setOver(event.relatedTarget !== null));
    on('drop', (event) => {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (file) openDropped(file);
    });
    return () => listening.abort();
  }, []);
  if (!over) return null;
  return (
    <div className="folder-drop">
      <EmptyState icon={<FolderInput data-tone="info" />} title="Drop to open this folder" />
    </div>
  );
}

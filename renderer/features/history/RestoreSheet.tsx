import type { RestoreTarget } from '@shared/history';
import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRuns } from '../../state/run-status';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { DiffStack } from '../../ui/diff/DiffStack';
import { Sheet } from '../../ui/Sheet';
import { offerRestore, restore } from './state';

function Preview({ root, target }: { root: string; target: RestoreTarget }): ReactNode {
  const { value: preview, error } = useCall('restorePreview', { root, ...target });
  return (
    <>
      {preview?.note && preview.diffs.length > 0 && <Callout tone="info">{preview.note}</Callout>}
      <DiffStack diffs={preview?.diffs} error={error} whenEmpty={preview?.note ?? ''} />
    </>
  );
}

/** Shows what restoring more than one line would write, before it is written. */
export function RestoreSheet({ root, targets }: { root: string; targets: RestoreTarget[] }): ReactNode {
  const writing = useRuns((state) => state.writing);
  const replaces = targets.some(({ scope }) => scope === 'version');
  const close = (): void => offerRestore(null);
  return (
    <Sheet
      title={replaces ? 'Restore this version' : 'Put back all that is missing'}
      description={
        replaces
          ? 'The file becomes what it was before this change. What was written since goes, until you undo this.'
          : 'Each line returns to its own place. What was written since stays, and this can be undone.'
      }
      locked={writing}
      onClose={close}
      footer={
        <>
          <Button disabled={writing} onClick={close}>
            Cancel
          </Button>
          <Button variant="primary" icon={ArchiveRestore} busy={writing} onClick={() => void restore(targets)}>
            {replaces ? 'Restore' : 'Put back'}
          </Button>
        </>
      }
    >
      <div className="stack restore-previews" role="region" aria-label="Preview" tabIndex={0}>
        {targets.map((target) => (
          <Preview key={target.path} root={root} target={target} />
        ))}
      </div>
    </Sheet>
  );
}

import type { ReactNode } from 'react';
import { useUnsaved } from '../../state/drafts';
import { discardAndClose, stay, useLeaving } from '../../state/leaving';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { UnsavedList } from './Unsaved';

/** Asks before the window closes on text that is not saved. */
export function LeavingSheet(): ReactNode {
  const isAsked = useLeaving((state) => state.isAsked);
  const drafts = useUnsaved();
  if (!isAsked) return null;
  const hasUnsaved = drafts.length > 0;
  return (
    <Sheet
      title="Close Winnow?"
      description={`Your decisions are kept${hasUnsaved ? ', but what you were writing is not saved yet' : ''}.`}
      onClose={stay}
      footer={
        <>
          <Button onClick={discardAndClose}>{hasUnsaved ? 'Discard and close' : 'Close the window'}</Button>
          <Button variant="primary" onClick={stay}>
            Keep working
          </Button>
        </>
      }
    >
      {hasUnsaved && <UnsavedList drafts={drafts} />}
    </Sheet>
  );
}

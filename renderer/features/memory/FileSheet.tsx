import type { Place } from '@shared/plan';
import { type ReactNode, useState } from 'react';
import { showFile, showSource, useNavigation } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { shownPath } from '../../ui/shownPath';
import { FilePane } from './FilePane';

/** The file behind a piece of evidence, above whatever cited it, so that the person keeps their place there. */
export function FileSheet({ root, place }: { root: string; place: Place }): ReactNode {
  const [opener] = useState(document.activeElement);
  const isInMemory = useNavigation(({ screen }) => screen === 'memory');
  const close = (): void => {
    showSource(null);
    requestAnimationFrame(() => {
      // A quick key may have put the focus somewhere already.
      if (opener instanceof HTMLElement && document.activeElement?.matches('body, .sheet')) opener.focus();
    });
  };
  return (
    <Sheet
      title={shownPath(place.path)}
      description="A change that you make here waits with the others, until you apply them."
      size="full"
      onClose={close}
      footer={
        <>
          {!isInMemory && <Button onClick={() => showFile(place.path)}>Open in Memory</Button>}
          <Button onClick={close}>Done</Button>
        </>
      }
    >
      <FilePane root={root} start={place} inSheet />
    </Sheet>
  );
}

import { type ReactNode, useRef } from 'react';
import { openAtLine, setSearchText } from '../../state/search';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Sheet';
import { AgentSearch } from './AgentSearch';

/** The Start screen's search, above an open root. */
export function SearchSheet({ onClose }: { onClose: () => void }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const close = (): void => {
    setSearchText('');
    onClose();
  };
  return (
    <Sheet
      title="Search every agent"
      description="Memory, journals, archives and instruction files. A line opens in its agent."
      focusOn={field}
      onClose={close}
      footer={<Button onClick={close}>Done</Button>}
    >
      <AgentSearch
        field={field}
        onOpen={(hit) => {
          close();
          void openAtLine(hit);
        }}
      />
    </Sheet>
  );
}

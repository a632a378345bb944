import { Pin, PinOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { currentRoot } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { togglePin } from './togglePin';

/** Pins the memories that a proposal is about, so that no rule merges, decays, demotes or prunes them. */
export function PinButton({ id }: { id: string }): ReactNode {
  const root = currentRoot();
  const review = useReview((state) => state.review);
  const { value } = useCall('pinnable', { root, id }, review);
  const [busy, setBusy] = useState(false);
  // The key must work on a row that has only just come into focus.
  const canPin = value?.subjects.length !== 0 && !busy;
  const pin = (): void => {
    setBusy(true);
    togglePin(root, id)
      .catch(notifyError)
      .finally(() => setBusy(false));
  };
  useCommands({ pin: canPin && pin });

  return (
    <Button
      variant="ghost"
      size="small"
      icon={value?.pinned ? PinOff : Pin}
      disabled={!canPin || !value}
      aria-keyshortcuts="P"
      title="A pinned memory is never merged away, decayed, demoted or pruned (P)"
      onClick={pin}
    >
      {value?.pinned ? 'Unpin' : 'Pin'}
    </Button>
  );
}

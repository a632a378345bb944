import { Pin, PinOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { call } from '../../state/bridge';
import { notify, notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { replan } from '../../state/watching';
import { currentRoot } from '../../state/workspace';
import { Button } from '../../ui/Button';

/** Pins the memories that a proposal is about, so that no rule merges, decays, demotes or prunes them. */
export function PinButton({ id }: { id: string }): ReactNode {
  const root = currentRoot();
  const review = useReview((state) => state.review);
  const { value } = useCall('pinnable', { root, id }, review);
  const [busy, setBusy] = useState(false);
  const canPin = Boolean(value?.subjects.length) && !busy;

  const toggle = async (): Promise<void> => {
    setBusy(true);
    const { subjects, pinned } = await call('pin', { root, id, pinned: !value?.pinned });
    const what = subjects.length === 1 ? subjects[0]?.text : `${subjects.length} memories`;
    if (pinned) notify(`Pinned ${what}. Settings lists your pins, and takes them back.`);
    await replan();
  };
  const pin = (): void => {
    void toggle()
      .catch(notifyError)
      .finally(() => setBusy(false));
  };
  useCommands({ pin: canPin && pin });

  return (
    <Button
      variant="ghost"
      size="small"
      icon={value?.pinned ? PinOff : Pin}
      disabled={!canPin}
      aria-keyshortcuts="P"
      title="A pinned memory is never merged away, decayed, demoted or pruned (P)"
      onClick={pin}
    >
      {value?.pinned ? 'Unpin' : 'Pin'}
    </Button>
  );
}

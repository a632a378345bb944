import type { SharedReadingStatus } from '@shared/across';
import type { ReadingProgress, Submission } from '@shared/reading';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { compareAgain } from '../../state/audit';
import { call, desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { outcomeOf, showOutcome } from '../../state/reading';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { PasteSheet } from '../reading/PasteSheet';
import { describeDue, TellField } from '../reading/ReadSheet';

interface ConsentProps {
  roots: SharedReadingStatus['roots'];
  share: string[];
  disabled: boolean;
  onChange: (share: string[]) => void;
}

function Consent({ roots, share, disabled, onChange }: ConsentProps): ReactNode {
  const all = roots.map(({ root }) => root);
  return (
    <fieldset className="across-fields across-consent" disabled={disabled}>
      <legend className="section-title">Whose memory and instructions go to the reader, together</legend>
      <Checkbox
        checked={share.length > 0 && (share.length === all.length || 'indeterminate')}
        onChange={(checked) => onChange(checked ? all : [])}
      >
        Every agent
      </Checkbox>
      {roots.map(({ root, agent }) => (
        <Checkbox
          key={root}
          checked={share.includes(root)}
          onChange={(checked) => onChange(all.filter((each) => (each === root ? checked : share.includes(each))))}
        >
          {agent}
        </Checkbox>
      ))}
    </fieldset>
  );
}

async function submit(answer: string): Promise<Submission> {
  const submission = await call('submitSharedAnswer', { answer });
  await compareAgain();
  return submission;
}

/** Says whose memory would go where, and sends only what the person has ticked. */
export function ShareSheet({ tells, onClose }: { tells: boolean; onClose: () => void }): ReactNode {
  const { value: known, error } = useCall('sharedReadingStatus', { share: [] });
  const [ticked, setTicked] = useState<string[]>();
  const [words, setWords] = useState('');
  const [progress, setProgress] = useState<ReadingProgress>();
  const [isPasting, setPasting] = useState(false);
  const share = ticked ?? known?.roots.filter(({ isShared }) => isShared).map(({ root }) => root) ?? [];
  const tell = words.trim() || undefined;
  const asked = useCall('sharedReadingStatus', { share, tell: useDeferredValue(tell) }, isPasting);
  const packets = asked.value?.due.packets ?? 0;
  const missing =
    (tells && !tell && 'Say it in a sentence. The reader looks for what it makes untrue.') ||
    (share.length < (tells ? 1 : 2) && `Tick at least ${tells ? 'one agent' : 'two agents'}.`);
  const isReady = !missing && packets > 0;

  const send = async (): Promise<void> => {
    setProgress({ done: 0, packets, accepted: 0, dropped: [] });
    const stopListening = window.winnow.onEvent((event) => {
      if (event.type === 'shared-reading-progress') setProgress(event);
    });
    showOutcome(await outcomeOf(call('readShared', { share, tell })));
    stopListening();
    await compareAgain();
    onClose();
  };
  const copy = async (): Promise<void> => {
    const [packet] = await call('sharedPackets', { share, tell });
    if (packet) await desktop().copyText(packet.text);
    setPasting(packet !== undefined);
  };

  // With more packets to come, the ticks are kept for the next.
  if (isPasting) return <PasteSheet submit={submit} onClose={packets > 1 ? () => setPasting(false) : onClose} />;
  const buttons = (
    <>
      <div className="grow">
        {known?.reader === null && (
          <Button variant="ghost" onClick={() => setPasting(true)}>
            Paste answer…
          </Button>
        )}
      </div>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!isReady}
        onClick={() => void (known?.reader ? send() : copy()).catch(notifyError)}
      >
        {known?.reader ? 'Send and read' : 'Copy request'}
      </Button>
    </>
  );
  return (
    <Sheet
      title={tells ? 'Tell every agent what changed' : 'Compare with a reader'}
      description="Secrets that Winnow finds are masked first. Nothing is written until you approve it."
      locked={progress !== undefined}
      onClose={onClose}
      footer={
        progress ? <Button onClick={() => void call('stopSharedReading', {}).catch(notifyError)}>Stop</Button> : buttons
      }
    >
      {tells && <TellField words={words} onChange={setWords} />}
      {known && <Consent roots={known.roots} share={share} disabled={progress !== undefined} onChange={setTicked} />}
      {(error ?? asked.error) && <Callout tone="danger">{error ?? asked.error}</Callout>}
      <p className="reading-due" role="status">
        {progress
          ? `${progress.done} of ${plural(progress.packets, 'packet')} answered. Stop keeps what has come.`
          : missing || (asked.value && describeDue(asked.value))}
      </p>
    </Sheet>
  );
}

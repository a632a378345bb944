import type { ReadingStatus } from '@shared/reading';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { closeSheet, openSheet, useNavigation } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { read, useReading } from '../../state/reading';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { copyRequest } from './copyRequest';

export function describeDue({ reader, due }: ReadingStatus): string {
  if (due.packets === 0) return 'Nothing has changed since the last reading.';
  const size = `${plural(due.packets, 'packet')}, about ${plural(due.tokens, 'token')}`;
  return reader
    ? `${size}, will be sent ${reader.destination}. The reader is ${reader.name}.`
    : `${size}. No reader is set: copy the request into any chat, then paste its answer here.`;
}

export function TellField({ words, onChange }: { words: string; onChange: (words: string) => void }): ReactNode {
  return (
    <textarea
      className="reading-field"
      aria-label="What changed"
      placeholder="I moved to Lisbon in May."
      rows={3}
      maxLength={2000}
      value={words}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** Says what would be sent, and where, before anything is. With `tells`, it takes the owner's word as well. */
export function ReadSheet({ root, tells }: { root: string; tells: boolean }): ReactNode {
  const [words, setWords] = useState('');
  const tell = words.trim() || undefined;
  const { value: status, error } = useCall('readingStatus', { root, tell: useDeferredValue(tell) });
  const onward = useReading((state) => (tells ? null : state.onward));
  const isReady = !!status?.due.packets && (!tells || tell !== undefined);
  const send = async (): Promise<void> => {
    if (!(await read(status?.due.packets ?? 0, tell))) return;
    // Someone who has gone on to review is not interrupted.
    const { screen, sheet } = useNavigation.getState();
    if (screen === 'overview' && !sheet) await onward?.();
  };
  const skip = (): void => {
    closeSheet();
    onward?.().catch(notifyError);
  };
  return (
    <Sheet
      title={tells ? 'Tell Winnow what changed' : 'Read this memory'}
      description="Secrets that Winnow finds are masked first. Nothing is written until you approve it."
      onClose={closeSheet}
      footer={
        <>
          <Button onClick={skip}>{onward ? 'Go on without reading' : 'Cancel'}</Button>
          {status?.reader === null ? (
            <Button
              variant="primary"
              disabled={!isReady}
              onClick={() => void copyRequest(tell).then((copied) => copied && openSheet('paste'))}
            >
              Copy request
            </Button>
          ) : (
            <Button variant="primary" disabled={!isReady} onClick={() => void send().catch(notifyError)}>
              Send and read
            </Button>
          )}
        </>
      }
    >
      {tells && <TellField words={words} onChange={setWords} />}
      {error && <Callout tone="danger">{error}</Callout>}
      <p className="reading-due">
        {tells && !tell
          ? 'Say it in a sentence. The reader looks for what it makes untrue.'
          : status && describeDue(status)}
      </p>
    </Sheet>
  );
}

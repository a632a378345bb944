import { errorInfo } from '@shared/errors';
import type { Place } from '@shared/plan';
import { type ReactNode, type SubmitEvent, useEffect, useId, useRef, useState } from 'react';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Sheet } from '../../ui/Sheet';
import { moveLines, stopAsking } from './changeMemory';
import './by-hand.css';

export function MoveSheet({ root, places }: { root: string; places: Place[] }): ReactNode {
  const file = places.find(({ line }) => line === 0)?.path;
  const files = useCall('memoryFiles', { root }).value?.filter(({ takesLines }) => takesLines) ?? [];
  const [path, setPath] = useState(file ?? '');
  const [heading, setHeading] = useState('');
  const [state, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The sheet takes the focus as it opens.
    const focusing = requestAnimationFrame(() => field.current?.focus());
    return () => cancelAnimationFrame(focusing);
  }, []);
  const known = files.find((each) => each.path === path.trim());
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setState({ isBusy: true });
    moveLines(places, { path, heading }).then(stopAsking, (error: unknown) =>
      setState({ refusal: errorInfo(error).message }),
    );
  };
  return (
    <Sheet
      title={file ? `Move or rename ${file}` : 'Move these lines'}
      description="The text stays word for word, and links follow it. Nothing is written until you apply."
      onClose={stopAsking}
      footer={
        <>
          <Button onClick={stopAsking}>Cancel</Button>
          <Button
            variant="primary"
            type="submit"
            form={id}
            busy={state.isBusy}
            disabled={!path.trim() || path === file}
          >
            Queue the move
          </Button>
        </>
      }
    >
      <form id={id} className="stack memory-move" onSubmit={submit}>
        <label>
          {file ? 'New path' : 'To the file'}
          <input
            ref={field}
            list={file ? undefined : `${id}files`}
            placeholder="Choose one, or name a new one"
            spellCheck={false}
            value={path}
            onChange={({ target }) => setPath(target.value)}
          />
        </label>
        <datalist id={`${id}files`}>
          {files.map((each) => (
            <option key={each.path} value={each.path} />
          ))}
        </datalist>
        {!file && (
          <label>
            Under the heading
            <input
              list={`${id}headings`}
              placeholder="At the end of the file"
              value={heading}
              onChange={({ target }) => setHeading(target.value)}
            />
          </label>
        )}
        <datalist id={`${id}headings`}>
          {[...new Set(known?.headings)].map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        {state.refusal && (
          <Callout tone="danger" title="The move was not queued">
            {state.refusal}
          </Callout>
        )}
      </form>
    </Sheet>
  );
}

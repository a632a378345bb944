import { errorInfo } from '@shared/errors';
import type { Quote } from '@shared/plan';
import { type KeyboardEvent, lazy, type ReactNode, Suspense, useState } from 'react';
import { dropDraft, keepDraft, type LinesDraft, useDrafts } from '../../state/drafts';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Sheet } from '../../ui/Sheet';
import { shownPath } from '../../ui/shownPath';
import { editLines, stopAsking } from './changeMemory';
import './by-hand.css';

const MonacoText = lazy(() => import('../../ui/diff/MonacoText'));

/** Closing it keeps what was typed for when the same lines are edited again. Only Cancel drops that. */
export function EditSheet({ root, shown }: { root: string; shown: Quote }): ReactNode {
  const { path, line, endLine } = shown;
  const name = shownPath(path);
  const key = `lines ${root} ${path} ${shown.text}`;
  const [start] = useState(() => {
    const earlier = useDrafts.getState()[key];
    return earlier?.type === 'lines' ? earlier.typed : shown.text;
  });
  const [text, setText] = useState(start);
  const [state, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const type = (typed: string): void => {
    setText(typed);
    const draft: LinesDraft = { type: 'lines', key, root, id: key, title: `Your edit of ${name}`, shown, typed };
    keepDraft(draft);
  };
  const cancel = (): void => {
    dropDraft(key);
    stopAsking();
  };
  const queue = (): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    editLines(root, shown, text).then(cancel, (error: unknown) => setState({ refusal: errorInfo(error).message }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    queue();
  };
  return (
    <Sheet
      title={`Edit ${name}`}
      description={`${endLine > line ? `Lines ${line}–${endLine}` : `Line ${line}`}. Nothing is written until you apply.`}
      onClose={stopAsking}
      footer={
        <>
          <Button onClick={cancel}>Cancel</Button>
          <Button
            variant="primary"
            title="Ctrl/Cmd+Enter"
            busy={state.isBusy}
            disabled={text === shown.text}
            onClick={queue}
          >
            Queue the edit
          </Button>
        </>
      }
    >
      <div className="stack" onKeyDownCapture={onKeyDown}>
        <div className="memory-editor">
          <Suspense>
            <MonacoText start={start} firstLine={line} label={`Text of ${name}`} onChange={type} />
          </Suspense>
        </div>
        {state.refusal && (
          <Callout tone="danger" title="The edit was not queued">
            {state.refusal}
          </Callout>
        )}
      </div>
    </Sheet>
  );
}

import { type Answer, answerSchema, keptOf } from '@shared/decisions';
import { type Contradiction, type Place, sidesOf } from '@shared/plan';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../ui/Button';
import { AnswerDiff } from './AnswerDiff';
import type { Draft } from './useTable';

const TYPING_PAUSE_MS = 350;

/** The line that a draft rewords, and the text to start from. */
function startOf(row: Contradiction, choice: Draft['choice']): (Place & { text: string }) | null {
  const correction = keptOf(sidesOf(row), choice)?.ifKept[0];
  return correction ? { ...correction, text: correction.after || correction.before } : row.ownLine;
}

interface WordingEditorProps {
  root: string;
  row: Contradiction;
  choice: Draft['choice'];
  /** The row's answer so far. */
  given: Answer | undefined;
  /** Like the other keys, Enter advances; a click stays on the row and its diff. */
  onUse: (answer: Answer, advance: boolean) => void;
  onCancel: () => void;
}

/** A line as the person wants it: an answer of their own, or their version of what keeping a side writes. */
export function WordingEditor({ root, row, choice, given, onUse, onCancel }: WordingEditorProps): ReactNode {
  const line = startOf(row, choice);
  const earlier = given?.choice === choice ? given.text : undefined;
  const [text, setText] = useState(earlier ?? line?.text ?? '');
  const [previewed, setPreviewed] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewed(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  // Where the rules have no wording, the present line is what is wrong, and so is no answer.
  const isUnchanged = (words: string): boolean => keptOf(sidesOf(row), choice)?.ifKept[0]?.before === words.trim();
  const answerWith = (words: string): Answer | undefined =>
    isUnchanged(words) ? undefined : answerSchema.safeParse({ choice, text: words, wholeLine: true }).data;
  const [answer, preview] = [answerWith(text), answerWith(previewed)];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onCancel();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (answer) onUse(answer, true);
  };
  return (
    <div className="stack">
      <div>
        {line && (
          <p className="small muted own-wording-place">
            {line.path}:{line.line}, as it should read
          </p>
        )}
        <div className="own-wording">
          <textarea
            autoFocus
            aria-label="Your wording"
            placeholder="Write what is true, as the agent should remember it"
            maxLength={10_000}
            value={text}
            onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
            onKeyDown={onKeyDown}
            onChange={({ target }) => setText(target.value)}
          />
          <Button onClick={onCancel}>Cancel</Button>
          <Button variant="primary" disabled={!answer} onClick={() => answer && onUse(answer, false)}>
            Use this wording
          </Button>
        </div>
      </div>
      {preview && <AnswerDiff root={root} id={row.id} answer={preview} />}
    </div>
  );
}

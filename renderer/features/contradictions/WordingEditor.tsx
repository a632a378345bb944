import { type Answer, keptOf } from '@shared/decisions';
import { type Contradiction, type Place, sidesOf } from '@shared/plan';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type AnswerDraft, keepDraft, type WordedChoice } from '../../state/drafts';
import { Button } from '../../ui/Button';
import { shownPath } from '../../ui/shownPath';
import { AnswerDiff } from './AnswerDiff';
import { wordedAnswer } from '../../state/wordedAnswer';

const TYPING_PAUSE_MS = 350;

/** The line that a draft rewords, and the text to start from. */
function startOf(row: Contradiction, choice: WordedChoice): (Place & { text: string }) | null {
  const correction = keptOf(sidesOf(row), choice)?.ifKept[0];
  return correction ? { ...correction, text: correction.after || correction.before } : row.ownLine;
}

interface WordingEditorProps {
  draft: AnswerDraft;
  row: Contradiction;
  choice: WordedChoice;
  /** Editors that were left open on other rows leave the keyboard alone. */
  takesFocus: boolean;
  /** The row's answer so far. */
  given: Answer | undefined;
  /** Like the other keys, Enter advances; a click stays on the row and its diff. */
  onUse: (answer: Answer, advance: boolean) => void;
  onCancel: () => void;
}

/** A line as the person wants it: an answer of their own, or their version of what keeping a side writes. */
export function WordingEditor({
  draft,
  row,
  choice,
  takesFocus,
  given,
  onUse,
  onCancel,
}: WordingEditorProps): ReactNode {
  const line = startOf(row, choice);
  const earlier = given?.choice === choice ? given.text : undefined;
  const start = earlier ?? line?.text ?? '';
  const text = draft.typed[choice] ?? start;
  const setText = (words: string): void =>
    keepDraft({ ...draft, typed: { ...draft.typed, [choice]: words === start ? undefined : words } });
  const field = useRef<HTMLTextAreaElement>(null);
  const focus = useEffectEvent(() => takesFocus && field.current?.focus());
  useEffect(() => void focus(), [draft.opened]);
  const [previewed, setPreviewed] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewed(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const [answer, preview] = [wordedAnswer(row, choice, text), wordedAnswer(row, choice, previewed)];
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
            {shownPath(line.path)}:{line.line}, as it should read
          </p>
        )}
        <div className="own-wording">
          <textarea
            ref={field}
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
      {preview && <AnswerDiff root={draft.root} id={row.id} answer={preview} />}
    </div>
  );
}

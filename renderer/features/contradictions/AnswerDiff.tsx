import { type Answer, answerSchema } from '@shared/decisions';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { DiffStack } from '../../ui/diff/DiffStack';

const TYPING_PAUSE_MS = 350;
const ONLY_RECORDED =
  'No file changes: the other entry is in a file that Winnow never edits, so your answer is only recorded.';

const WHEN_EMPTY: Record<Answer['choice'], string> = {
  a: ONLY_RECORDED,
  b: ONLY_RECORDED,
  own: 'No file changes, so your wording is only recorded.',
  both: 'No file changes. Winnow remembers that these agree, and asks again only if their text changes.',
  defer: 'No file changes. What this held back can go ahead, and you will be asked again next time.',
};

interface Subject {
  root: string;
  id: string;
}

export function AnswerDiff({ root, id, answer }: Subject & { answer: Answer }): ReactNode {
  const { value, error } = useCall('answerDiff', { root, id, answer });
  return <DiffStack diffs={value} error={error} whenEmpty={WHEN_EMPTY[answer.choice]} />;
}

interface OwnWordingProps extends Subject {
  initial: string;
  /** Like the other keys, Enter advances; a click stays on the row and its diff. */
  onUse: (answer: Answer, advance: boolean) => void;
  onCancel: () => void;
}

export function OwnWording({ root, id, initial, onUse, onCancel }: OwnWordingProps): ReactNode {
  const [text, setText] = useState(initial);
  const [previewed, setPreviewed] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewed(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const answer = answerSchema.safeParse({ choice: 'own', text }).data;
  const preview = answerSchema.safeParse({ choice: 'own', text: previewed }).data;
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
      <div className="own-wording">
        <textarea
          autoFocus
          aria-label="Your wording"
          placeholder="Write what is true, as the agent should remember it"
          maxLength={10_000}
          value={text}
          onKeyDown={onKeyDown}
          onChange={({ target }) => setText(target.value)}
        />
        <Button onClick={onCancel}>Cancel</Button>
        <Button variant="primary" disabled={!answer} onClick={() => answer && onUse(answer, false)}>
          Use this wording
        </Button>
      </div>
      {preview && <AnswerDiff root={root} id={id} answer={preview} />}
    </div>
  );
}

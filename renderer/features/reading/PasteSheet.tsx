import { errorInfo } from '@shared/errors';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { closeSheet } from '../../state/navigation';
import { showOutcome } from '../../state/reading';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Sheet } from '../../ui/Sheet';

export function PasteSheet({ root }: { root: string }): ReactNode {
  const [answer, setAnswer] = useState('');
  const [problem, setProblem] = useState<string>();
  const submit = (): void =>
    void call('submitAnswer', { root, answer }).then(
      (submission) => {
        showOutcome({ ...submission, title: 'Answer checked', problems: [] });
        closeSheet();
      },
      (error: unknown) => setProblem(errorInfo(error).message),
    );
  return (
    <Sheet
      title="Paste answer"
      description="Paste the chat’s whole reply. Each finding is checked against the files, and then waits for you."
      onClose={closeSheet}
      footer={
        <Button variant="primary" disabled={!answer.trim()} onClick={submit}>
          Check answer
        </Button>
      }
    >
      <textarea
        className="reading-field"
        aria-label="Answer"
        rows={10}
        spellCheck={false}
        value={answer}
        onChange={({ target }) => setAnswer(target.value)}
      />
      {problem && <Callout tone="danger">{problem}</Callout>}
    </Sheet>
  );
}

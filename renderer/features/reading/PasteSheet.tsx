import { errorInfo } from '@shared/errors';
import type { Submission } from '@shared/reading';
import { type ReactNode, useState } from 'react';
import { showOutcome } from '../../state/reading';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Sheet } from '../../ui/Sheet';

interface PasteSheetProps {
  submit: (answer: string) => Promise<Submission>;
  onClose: () => void;
}

export function PasteSheet({ submit, onClose }: PasteSheetProps): ReactNode {
  const [answer, setAnswer] = useState('');
  const [problem, setProblem] = useState<string>();
  const check = (): void =>
    void submit(answer).then(
      (submission) => {
        showOutcome({ ...submission, title: 'Answer checked', problems: [] });
        onClose();
      },
      (error: unknown) => setProblem(errorInfo(error).message),
    );
  return (
    <Sheet
      title="Paste answer"
      description="Paste the chat’s whole reply. Each finding is checked against the files, and then waits for you."
      onClose={onClose}
      footer={
        <Button variant="primary" disabled={!answer.trim()} onClick={check}>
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

import { type Answer, SIDE_LETTERS } from '@shared/decisions';
import { sidesOf } from '@shared/plan';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerDraftOf, useDrafts } from '../../state/drafts';
import { showContradiction } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { Button } from '../../ui/Button';
import { needsWording, type RowProps } from './useTable';

type ByChoice = Partial<Record<Answer['choice'], string>>;

const OTHER_CHOICES = ['both', 'own', 'defer'] as const;
const LABELS: ByChoice = { both: 'Both are true', own: 'Write my own', defer: 'Defer' };
const KEYS: ByChoice = { a: '1', b: '2', both: '3', own: 'E', defer: 'S' };

export function Choices({ contradiction, review, table }: RowProps): ReactNode {
  const { id } = contradiction;
  const answer = review.decisions.answers[id];
  const drafted = useDrafts((drafts) => answerDraftOf(drafts, review.plan.root, id)?.choice);
  const letters = SIDE_LETTERS.slice(0, sidesOf(contradiction).length);
  const choose = (choice: Answer['choice']): void => {
    showContradiction(id);
    const again = answer?.choice === choice;
    const unworded = letters.find((letter) => letter === choice && !again && needsWording(contradiction, letter));
    if (choice === 'own') {
      table.draft(contradiction, drafted === choice && !again ? null : choice);
    } else if (unworded) table.draft(contradiction, unworded);
    else {
      table.draft(contradiction, null);
      void setAnswer(id, again ? null : { choice, instructions: contradiction.instructions });
    }
  };
  return (
    <div className="row" role="group" aria-label="Answer">
      {[...letters, ...OTHER_CHOICES].map((choice) => {
        const chosen = answer?.choice === choice;
        const label =
          choice === 'both' && letters.length > 2 ? 'All are true' : (LABELS[choice] ?? `Keep ${choice.toUpperCase()}`);
        const key = KEYS[choice];
        return (
          <Button
            key={choice}
            icon={chosen ? Check : undefined}
            aria-pressed={chosen}
            aria-keyshortcuts={table.current === id ? key : undefined}
            title={key && `${label} (${key})`}
            onClick={() => choose(choice)}
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}

import type { Answer } from '@shared/decisions';
import type { Contradiction } from '@shared/plan';
import type { Review } from '@shared/review';
import { Check, Lightbulb } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { showContradiction, showProposal, useNavigation } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { openContradictions, statusOf } from '../../state/selectors';
import { Button, LinkButton } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { capitalize, plural } from '../../ui/format';
import { AnswerDiff, OwnWording } from './AnswerDiff';
import { Entry } from './Entry';

const CHOICES: { choice: Answer['choice']; label: string }[] = [
  { choice: 'a', label: 'Keep A' },
  { choice: 'b', label: 'Keep B' },
  { choice: 'both', label: 'Both are true' },
  { choice: 'own', label: 'Write my own' },
  { choice: 'defer', label: 'Defer' },
];

interface RowProps {
  contradiction: Contradiction;
  review: Review;
}

function HeldBack({ contradiction, review }: RowProps): ReactNode {
  const held = review.plan.proposals.filter(({ heldBy }) => heldBy.includes(contradiction.id));
  if (held.length === 0) return <p className="muted">Holds nothing back</p>;
  return (
    <Disclosure summary={`Holds back ${plural(held.length, 'change')}`}>
      <ul>
        {held.map(({ id, title }) => (
          <li key={id}>
            <LinkButton onClick={() => showProposal(id)}>{title}</LinkButton>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

/** An answer that edits the index waits, like any such change, until no contradiction is open. */
function answerStatus(id: string, answer: Answer, review: Review): string {
  if (answer.choice === 'defer') return 'Deferred';
  const held = review.plan.proposals.some(
    (proposal) => proposal.answers === id && statusOf(proposal, review) === 'held',
  );
  if (!held) return 'Answered';
  return openContradictions(review).length > 0 ? 'Answered; held until the rest are settled' : 'Answered, but held';
}

function Advice({ contradiction: { nature, recommended, why } }: { contradiction: Contradiction }): ReactNode {
  return (
    <div className="entry">
      <p>{capitalize(nature)}</p>
      <div className="small">
        <p className="advice">
          <Lightbulb />
          {recommended ? `Recommended: keep ${recommended.toUpperCase()}` : 'No recommendation'}
        </p>
        <p className="muted">{why}</p>
      </div>
    </div>
  );
}

export function ContradictionRow({ contradiction, review }: RowProps): ReactNode {
  const { id, a, b, nature } = contradiction;
  const answer = review.decisions.answers[id];
  const focused = useNavigation((state) => state.contradiction === id);
  const [drafting, setDrafting] = useState(false);
  const ref = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (focused) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [focused]);

  const choose = (choice: Answer['choice']): void => {
    showContradiction(id);
    const again = answer?.choice === choice;
    setDrafting(choice === 'own' && (again || !drafting));
    if (choice !== 'own') void setAnswer(id, again ? null : { choice });
  };
  return (
    <tbody ref={ref} aria-label={nature}>
      <tr>
        <td>
          <Entry letter="A" side={a} overruled={a.editable && answer?.choice === 'b'} />
        </td>
        <td>
          <Entry letter="B" side={b} overruled={b.editable && answer?.choice === 'a'} />
        </td>
        <td>
          <Advice contradiction={contradiction} />
        </td>
      </tr>
      <tr className="contradiction-answers">
        <td colSpan={2}>
          <div className="row" role="group" aria-label="Answer">
            {CHOICES.map(({ choice, label }) => {
              const chosen = answer?.choice === choice;
              return (
                <Button
                  key={choice}
                  icon={chosen ? Check : undefined}
                  aria-pressed={chosen}
                  onClick={() => choose(choice)}
                >
                  {label}
                </Button>
              );
            })}
          </div>
        </td>
        <td className="small">
          {!answer && <HeldBack contradiction={contradiction} review={review} />}
          {answer && (
            <p className="muted">
              {answerStatus(id, answer, review)}
              {!focused && answer.choice !== 'defer' && (
                <>
                  {' '}
                  · <LinkButton onClick={() => showContradiction(id)}>Show the diff</LinkButton>
                </>
              )}
            </p>
          )}
        </td>
      </tr>
      {(drafting || (focused && answer)) && (
        <tr className="contradiction-effect">
          <td colSpan={3}>
            {drafting ? (
              <OwnWording
                root={review.plan.root}
                id={id}
                initial={answer?.choice === 'own' ? answer.text : ''}
                onDone={() => setDrafting(false)}
              />
            ) : (
              answer && <AnswerDiff root={review.plan.root} id={id} answer={answer} />
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

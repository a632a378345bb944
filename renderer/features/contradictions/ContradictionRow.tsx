import type { Answer } from '@shared/decisions';
import type { Contradiction } from '@shared/plan';
import type { Review } from '@shared/review';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { showContradiction, showProposal } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { openContradictions, statusOf } from '../../state/selectors';
import { Button, LinkButton } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import { StaleMark } from '../remembered/StaleMark';
import { Advice } from './Advice';
import { AnswerDiff, OwnWording } from './AnswerDiff';
import { Entry } from './Entry';
import type { TableState } from './useTable';

const CHOICES: { choice: Answer['choice']; label: string; key: string }[] = [
  { choice: 'a', label: 'Keep A', key: '1' },
  { choice: 'b', label: 'Keep B', key: '2' },
  { choice: 'both', label: 'Both are true', key: '3' },
  { choice: 'own', label: 'Write my own', key: 'E' },
  { choice: 'defer', label: 'Defer', key: 'S' },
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

export function ContradictionRow({ contradiction, review, table }: RowProps & { table: TableState }): ReactNode {
  const { id, a, b, nature } = contradiction;
  const answer = review.decisions.answers[id];
  const focused = table.current === id;
  const drafting = table.drafting === id;
  const ref = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (focused) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [focused, drafting]);

  const choose = (choice: Answer['choice']): void => {
    showContradiction(id);
    const again = answer?.choice === choice;
    table.draft(choice === 'own' && (again || !drafting) ? id : null);
    if (choice !== 'own') void setAnswer(id, again ? null : { choice });
  };
  return (
    <tbody ref={ref} aria-label={nature} aria-current={focused || undefined}>
      <tr>
        <td>
          <Entry letter="A" side={a} overruled={a.editable && answer?.choice === 'b'} />
        </td>
        <td>
          <Entry letter="B" side={b} overruled={b.editable && answer?.choice === 'a'} />
        </td>
        <td>
          <StaleMark rows={[contradiction]} />
          <Advice {...contradiction} />
        </td>
      </tr>
      <tr className="contradiction-answers">
        <td colSpan={2}>
          <div className="row" role="group" aria-label="Answer">
            {CHOICES.map(({ choice, label, key }) => {
              const chosen = answer?.choice === choice;
              return (
                <Button
                  key={choice}
                  icon={chosen ? Check : undefined}
                  aria-pressed={chosen}
                  aria-keyshortcuts={focused ? key : undefined}
                  title={`${label} (${key})`}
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
                onCancel={() => table.draft(null)}
                onUse={(wording, advance) => {
                  table.draft(null);
                  void setAnswer(id, wording);
                  if (advance) table.advanceFrom(id);
                  else showContradiction(id);
                }}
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

import type { Answer } from '@shared/decisions';
import type { Review } from '@shared/review';
import { type ReactNode, useEffect, useRef } from 'react';
import { answerDraftOf, dropDraft, useDrafts } from '../../state/drafts';
import { showContradiction, showProposal } from '../../state/navigation';
import { openContradictions, statusOf } from '../../state/selectors';
import { LinkButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Disclosure } from '../../ui/Disclosure';
import { plural } from '../../ui/format';
import { shownPath } from '../../ui/shownPath';
import { AnswerDiff } from './AnswerDiff';
import { Choices } from './Choices';
import { name } from '../../state/instructions';
import { Sides } from './Sides';
import type { RowProps } from './useTable';
import { giveWording } from '../../state/wordedAnswer';
import { WordingEditor } from './WordingEditor';

function Waiting({ contradiction, review }: RowProps): ReactNode {
  const held = review.plan.proposals.filter(({ heldBy }) => heldBy.includes(contradiction.id));
  if (held.length === 0) return null;
  return (
    <Disclosure summary={`${plural(held.length, 'change')} ${held.length === 1 ? 'waits' : 'wait'} for your answer`}>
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
  return openContradictions(review).length > 0
    ? 'Answered; written once the rest are settled'
    : 'Answered, but it must wait';
}

export function ContradictionRow(props: RowProps): ReactNode {
  const { contradiction, review, table } = props;
  const { id, nature, withInstructions, instructions } = contradiction;
  const answer = review.decisions.answers[id];
  const focused = table.current === id;
  const draft = useDrafts((drafts) => answerDraftOf(drafts, review.plan.root, id));
  const drafted = draft?.choice;
  const ref = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (focused) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [focused, drafted]);

  return (
    <tbody ref={ref} aria-label={nature} aria-current={focused || undefined}>
      <Sides {...props} />
      <tr className="contradiction-answers">
        <td colSpan={2}>
          <Choices {...props} />
          {withInstructions && (
            <Checkbox checked={Boolean(instructions)} onChange={(isTicked) => name(contradiction, answer, isTicked)}>
              Also correct {withInstructions.files.map(shownPath).join(' and ')}
            </Checkbox>
          )}
        </td>
        <td className="small">
          {!answer && <Waiting {...props} />}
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
      {(drafted ?? (focused && answer)) && (
        <tr className="contradiction-effect">
          <td colSpan={3}>
            {draft && drafted ? (
              <WordingEditor
                key={drafted}
                draft={draft}
                row={contradiction}
                takesFocus={focused}
                choice={drafted}
                given={answer}
                onCancel={() => dropDraft(draft.key)}
                onUse={(wording, advance) => {
                  void giveWording(draft, wording);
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

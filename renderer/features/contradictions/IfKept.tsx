import type { ContradictionSide, Correction, Place } from '@shared/plan';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/Button';
import { shownPath } from '../../ui/shownPath';
import { MarkedText } from './MarkedText';

function outcomeOf({ before, after, tick }: Correction): string {
  if (after === null) return 'needs your wording: the rules cannot be sure what else there is still true.';
  if (tick !== undefined) return tick ? 'is ticked off.' : 'is no longer ticked off.';
  if (before === '') return 'gains:';
  return after ? 'becomes:' : 'is removed.';
}

interface IfKeptProps {
  letter: string;
  side: ContradictionSide;
  /** Instructions that would still say otherwise. */
  leftStanding: Place[];
  isChosen: boolean;
  /** The person's own version of the first correction. */
  wording?: string;
  onEdit: () => void;
}

/** What keeping a side would write, shown before the choice. */
export function IfKept({ letter, side, leftStanding, isChosen, wording, onEdit }: IfKeptProps): ReactNode {
  const corrections = side.ifKept.map((each, at) =>
    at === 0 && wording ? { ...each, after: wording, tick: undefined } : each,
  );
  const [first] = corrections;
  const action = first?.after === null ? 'Write it' : 'Edit';
  return (
    <div className="if-kept small" role="group" aria-label={`If you keep ${letter}`} data-chosen={isChosen}>
      <p className="row">
        <strong className="grow">If you keep {letter}</strong>
        {first && (
          <LinkButton aria-label={`${action}: the result of keeping ${letter}`} onClick={onEdit}>
            {action}
          </LinkButton>
        )}
      </p>
      {!first && <p className="muted">No file changes. Your answer is remembered.</p>}
      {corrections.map((correction, at) => (
        <div key={at}>
          <p className="muted">
            {shownPath(correction.path)}:{correction.line} {outcomeOf(correction)}
          </p>
          {correction.after && correction.tick === undefined && (
            <p className="if-kept-source">
              <MarkedText text={correction.after} parts={side.differs} />
            </p>
          )}
        </div>
      ))}
      {leftStanding.map(({ path, line }) => (
        <p key={`${path}:${line}`} className="muted">
          {shownPath(path)}:{line} would still say otherwise.
        </p>
      ))}
    </div>
  );
}

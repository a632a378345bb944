import { SIDE_LETTERS, sideNumber } from '@shared/decisions';
import { sidesOf } from '@shared/plan';
import { Fragment, type ReactNode } from 'react';
import { showContradiction } from '../../state/navigation';
import { StaleMark } from '../remembered/StaleMark';
import { Evidence } from '../review/Evidence';
import { Advice } from './Advice';
import { Entry } from './Entry';
import { IfKept } from './IfKept';
import type { RowProps } from './useTable';

/** The sides two abreast, each with what keeping it writes. */
export function Sides({ contradiction, review, table }: RowProps): ReactNode {
  const { id } = contradiction;
  const answer = review.decisions.answers[id];
  const sides = sidesOf(contradiction).map((side, at) => ({ side, choice: SIDE_LETTERS[at] ?? 'a' }));
  const instructions = sidesOf(contradiction).filter(({ editable, kind }) => !editable && kind === 'standing');
  const pairs = sides.flatMap((_, at) => (at % 2 === 0 ? [sides.slice(at, at + 2)] : []));
  const keepsASide = answer !== undefined && sideNumber(answer.choice) !== undefined;
  return pairs.map((pair, at) => (
    <Fragment key={at}>
      <tr>
        {pair.map(({ side, choice }) => (
          <td key={choice}>
            <Entry
              letter={choice.toUpperCase()}
              side={side}
              overruled={side.editable && keepsASide && answer.choice !== choice}
              isInstruction={Boolean(contradiction.withInstructions?.files.includes(side.path))}
            />
          </td>
        ))}
        {at === 0 && (
          <td rowSpan={2 * pairs.length}>
            <StaleMark rows={[contradiction]} />
            {contradiction.foundBy && <p className="small muted">Found by the reader</p>}
            <Advice {...contradiction} />
            <Evidence sources={contradiction.evidence ?? []} />
          </td>
        )}
      </tr>
      <tr>
        {pair.map(({ side, choice }) => (
          <td key={choice}>
            <IfKept
              letter={choice.toUpperCase()}
              side={side}
              leftStanding={instructions.filter((other) => other !== side)}
              isChosen={answer?.choice === choice}
              wording={answer?.choice === choice ? answer.text : undefined}
              onEdit={() => {
                showContradiction(id);
                table.draft(contradiction, choice);
              }}
            />
          </td>
        ))}
      </tr>
    </Fragment>
  ));
}

import { KIND_NAMES } from '@shared/kinds';
import type { ContradictionSide } from '@shared/plan';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { Disclosure } from '../../ui/Disclosure';
import { capitalize, formatDay, plural } from '../../ui/format';
import { SourceLink } from '../source/SourceLink';
import { MarkedText } from './MarkedText';

/** One side of a contradiction: where it is from, and what it says. */
export function Entry({
  letter,
  side,
  overruled,
  isInstruction,
}: {
  letter: string;
  side: ContradictionSide;
  overruled: boolean;
  /** It changes if the answer names its file. */
  isInstruction: boolean;
}): ReactNode {
  return (
    <div className="entry" data-overruled={overruled}>
      <div className="entry-origin">
        <span className="entry-letter">{letter}</span>
        <strong>{capitalize(side.store)}</strong>
        <span className="muted">{side.date ? formatDay(side.date) : 'Undated'}</span>
        {side.kind !== 'standing' && <Badge>{KIND_NAMES[side.kind]}</Badge>}
        {!side.editable && <Badge icon={Lock}>{isInstruction ? 'Changed only if you say so' : 'Never edited'}</Badge>}
      </div>
      <blockquote>
        <MarkedText text={side.text} parts={side.differs} />
      </blockquote>
      <div className="small muted">
        <SourceLink place={side} />
        {side.copies.length > 0 && (
          <Disclosure summary={`Also in ${plural(side.copies.length, 'other place')}`}>
            {side.copies.map((place, index) => (
              <SourceLink key={index} place={place} />
            ))}
          </Disclosure>
        )}
      </div>
    </div>
  );
}

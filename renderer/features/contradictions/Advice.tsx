import type { Contradiction } from '@shared/plan';
import { CircleHelp, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalize } from '../../ui/format';

export function Advice({ nature, recommended, why, confidence }: Contradiction): ReactNode {
  return (
    <div className="entry">
      <p>{capitalize(nature)}</p>
      <div className="small">
        <p className="advice">
          {confidence === 'likely' ? <Lightbulb /> : <CircleHelp />}
          {recommended
            ? `Recommended: keep ${recommended.toUpperCase()}`
            : confidence === 'likely'
              ? 'No recommendation'
              : 'Not sure that these conflict'}
        </p>
        <p className="muted">{why}</p>
      </div>
    </div>
  );
}

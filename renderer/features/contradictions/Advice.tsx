import type { Contradiction } from '@shared/plan';
import { CircleHelp, Lightbulb, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { capitalize } from '../../ui/format';

const OPINIONS: Record<NonNullable<Contradiction['opinion']>, string> = {
  contradiction: 'LLM: they disagree',
  compatible: 'LLM: both can be true',
  unsure: 'LLM: unsure',
};

export function Advice({ nature, recommended, why, opinion, confidence }: Contradiction): ReactNode {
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
      {opinion && (
        <p>
          <Badge tone={opinion === 'contradiction' ? 'warning' : 'neutral'} icon={Sparkles}>
            {OPINIONS[opinion]}
          </Badge>
        </p>
      )}
    </div>
  );
}

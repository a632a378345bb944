import type { NodeDetail, ResonanceParts } from '@shared/graph';
import type { ReactNode } from 'react';
import { capitalize } from '../../ui/format';

const MEANINGS: Record<keyof ResonanceParts, string> = {
  recency: 'How lately it was written',
  frequency: 'How often it is recalled or restated',
  connectivity: 'How strongly it is linked',
  priority: 'How much its kind and file matter',
  stability: 'How settled use has made it',
  novelty: 'How far it is from older memories',
};

export function Resonance({ detail: { parts, resonance } }: { detail: NodeDetail }): ReactNode {
  const longest = Math.max(2.5, ...Object.values(parts));
  return (
    <section aria-label="Resonance">
      <h3 className="row section-title">
        <span className="grow">Resonance</span>
        <strong>{resonance.toFixed(2)}</strong>
      </h3>
      <ul className="graph-parts">
        {(Object.keys(MEANINGS) as (keyof ResonanceParts)[]).map((part) => (
          <li key={part} title={MEANINGS[part]}>
            {capitalize(part)}
            <span className="graph-bar">
              <span style={{ width: `${(100 * parts[part]) / longest}%` }} />
            </span>
            {parts[part].toFixed(2)}
          </li>
        ))}
      </ul>
    </section>
  );
}

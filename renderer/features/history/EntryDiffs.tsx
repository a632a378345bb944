import type { RunChange } from '@shared/runs';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../state/useCall';
import { LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { DiffStack } from '../../ui/diff/DiffStack';

interface EntryDiffsProps {
  root: string;
  entry: string;
  /** Narrows the diff to one change of a run. */
  change?: RunChange;
  onWiden?: () => void;
}

export function EntryDiffs({ root, entry, change, onWiden }: EntryDiffsProps): ReactNode {
  const [reveal, setReveal] = useState(false);
  const { value, error } = useCall('entryDiff', { root, entry, change: change?.id, reveal });
  const unavailable = value?.unavailable ?? [];
  return (
    <section aria-label="Diff" className="history-section">
      <header className="row small">
        <h3 className="section-title grow truncate">{change ? `Diff of one change: ${change.title}` : 'Diff'}</h3>
        {change && <LinkButton onClick={onWiden}>Show the whole run</LinkButton>}
        {(reveal || value?.hasSecrets) && (
          <Checkbox checked={reveal} onChange={setReveal}>
            Show secrets
          </Checkbox>
        )}
      </header>
      {unavailable.length > 0 && (
        <Callout tone="neutral" title="Not text, or no longer kept">
          {unavailable.join(', ')}
        </Callout>
      )}
      {(unavailable.length === 0 || Boolean(value?.diffs.length)) && (
        <DiffStack diffs={value?.diffs} error={error} whenEmpty="No file changed." />
      )}
    </section>
  );
}

import type { Comparison, Disagreement } from '@shared/across';
import { BookOpenText, ChevronRight, Megaphone } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { compareAgain, useAudit } from '../../state/audit';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Spinner } from '../../ui/Spinner';
import { ReadingBar } from '../reading/ReadingBar';
import { byAgent } from './byAgent';
import { SettleSheet } from './SettleSheet';
import { ShareSheet } from './ShareSheet';
import './across.css';

function Rows({
  comparison,
  onOpen,
}: {
  comparison: Comparison | null;
  onOpen: (row: Disagreement) => void;
}): ReactNode {
  if (!comparison)
    return (
      <p className="across-empty row muted" aria-busy>
        <Spinner />
        They are compared once each is checked.
      </p>
    );
  if (comparison.disagreements.length === 0)
    return (
      <p className="across-empty muted">No disagreement about you was found. A reader finds more than the rules can.</p>
    );
  return (
    <ul>
      {comparison.disagreements.map((row) => (
        <li key={row.id}>
          <button type="button" aria-haspopup="dialog" onClick={() => onOpen(row)}>
            <span className="grow">
              <span>{row.why}</span>
              <span className="small muted">
                {!row.sure && 'Arguable. '}
                {byAgent(row.lines)
                  .map(({ agent }) => agent)
                  .join(', ')}
              </span>
            </span>
            <ChevronRight data-tone="neutral" />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Disagreements(): ReactNode {
  const comparison = useAudit((state) => state.comparison);
  const [settling, setSettling] = useState<Disagreement>();
  const [dismissed, setDismissed] = useState<Disagreement>();
  const [sharing, setSharing] = useState<'compare' | 'tell'>();
  useCommands({ compare: () => setSharing('compare'), tellAll: () => setSharing('tell') });
  const section = useRef<HTMLElement>(null);
  // The row that opened the sheet may have gone, so the keyboard goes on from the list.
  const close = (): void => {
    setSettling(undefined);
    requestAnimationFrame(() => section.current?.focus());
  };
  const dismiss = (row: Disagreement, isDismissed: boolean): void => {
    close();
    call('dismissDisagreement', { id: row.id, dismissed: isDismissed })
      .then(compareAgain)
      .then(() => setDismissed(isDismissed ? row : undefined), notifyError);
  };
  return (
    <section ref={section} tabIndex={-1} className="across start-list start-choices" aria-label="Where they disagree">
      <h2 className="section-title">Where they disagree</h2>
      <Rows comparison={comparison} onOpen={setSettling} />
      {dismissed && (
        <Callout
          tone="neutral"
          action={
            <Button size="small" onClick={() => dismiss(dismissed, false)}>
              Bring back
            </Button>
          }
        >
          Dismissed until a line changes.
        </Callout>
      )}
      {comparison?.problems.map((problem) => (
        <Callout key={problem} tone="warning">
          {problem}
        </Callout>
      ))}
      <ReadingBar />
      <div className="across-actions">
        <Button icon={BookOpenText} onClick={() => setSharing('compare')}>
          Compare with a reader…
        </Button>
        <Button icon={Megaphone} onClick={() => setSharing('tell')}>
          Tell every agent what changed…
        </Button>
      </div>
      {settling && <SettleSheet disagreement={settling} onDismiss={() => dismiss(settling, true)} onClose={close} />}
      {sharing && <ShareSheet tells={sharing === 'tell'} onClose={() => setSharing(undefined)} />}
    </section>
  );
}

import { type Purge, purgeSummary } from '@shared/purge';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';

/** A purge cannot be undone, so the first click only says what it would erase. */
export function PurgeCard({ root }: { root: string }): ReactNode {
  const [result, setResult] = useState<Purge>();
  const purge = (dryRun: boolean): void => void call('purgeSecrets', { root, dryRun }).then(setResult, notifyError);
  const isAsking = result !== undefined && result.dryRun && result.secrets > 0;
  const start = (
    <Button size="small" onClick={() => purge(true)}>
      Purge history…
    </Button>
  );
  const confirm = (
    <Button size="small" onClick={() => purge(false)}>
      Erase for good
    </Button>
  );
  return (
    <Card title="Secrets in Winnow’s history" aside={start}>
      <div className="stack">
        <p className="muted">A secret that was redacted or deleted stays in the copies that Winnow keeps for Undo.</p>
        {result && (
          <Callout tone={isAsking ? 'warning' : 'neutral'} action={isAsking && confirm}>
            {purgeSummary(result)}
          </Callout>
        )}
      </div>
    </Card>
  );
}

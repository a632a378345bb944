import { DEFAULT_SNAPSHOT_LIMIT, MEGABYTE, type SnapshotUsage } from '@shared/history';
import { errorInfo } from '@shared/errors';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { plural } from '../../ui/format';
import { Setting } from '../../ui/Setting';
import { useSaveOnLeave } from '../../ui/useSaveOnLeave';

/** In the decimal units that the limit is given in. */
function formatSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1000)} KB` : `${Number((bytes / MEGABYTE).toFixed(1))} MB`;
}

export function SnapshotSection({ root }: { root: string }): ReactNode {
  const loaded = useCall('snapshotUsage', { root });
  const [saved, setSaved] = useState<SnapshotUsage>();
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string>();
  const usage = saved ?? loaded.value;
  const typed =
    draft !== null && /^\d{1,7}(?:\.\d+)?$/.test(draft.trim()) ? Math.round(Number(draft) * MEGABYTE) : null;
  // Dropping snapshots cannot be undone, so it takes a click of its own.
  const drops = usage !== undefined && typed !== null && usage.used > Math.max(typed, usage.needed);
  const save = async (): Promise<void> => {
    if (draft === null) return;
    if (typed === null) {
      setProblem(`Not saved. Give a number from 0 up, such as ${DEFAULT_SNAPSHOT_LIMIT / MEGABYTE}.`);
      return;
    }
    try {
      setSaved(await call('setSnapshotLimit', { root, limit: typed }));
      setDraft(null);
      setProblem(undefined);
    } catch (error) {
      setProblem(errorInfo(error).message);
    }
  };
  useSaveOnLeave(() => drops || void save());
  const size =
    usage && `${formatSize(usage.used)} of ${formatSize(usage.limit)} · ${plural(usage.versions, 'version')}`;
  return (
    <Card title="Snapshots" aside={<span className="small muted">{size}</span>}>
      {loaded.error && <Callout tone="danger">{loaded.error}</Callout>}
      {usage && (
        <Setting
          label="Keep old versions up to"
          problem={problem}
          hint={`They let History restore what was lost. The oldest go first; the ${formatSize(usage.needed)} for Undo and for today’s files always stay.`}
        >
          {(control) => (
            <>
              <input
                {...control}
                inputMode="decimal"
                value={draft ?? usage.limit / MEGABYTE}
                onChange={({ target }) => setDraft(target.value)}
                onBlur={() => drops || void save()}
                onKeyDown={({ key }) => key === 'Enter' && !drops && void save()}
              />
              <span className="setting-unit muted">MB</span>
            </>
          )}
        </Setting>
      )}
      {drops && (
        <Callout
          tone="warning"
          title="Not saved yet"
          action={
            <Button size="small" onClick={() => void save()}>
              Delete old snapshots
            </Button>
          }
        >
          This limit deletes the oldest snapshots. What only they hold can no longer be restored.
        </Callout>
      )}
    </Card>
  );
}

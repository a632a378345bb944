import { errorInfo } from '@shared/errors';
import type { RootOverview } from '@shared/review';
import type { RootSettingsChange, RootSettingsView } from '@shared/settings';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { notify, notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { refreshRoot } from '../../state/session';
import { useCall } from '../../state/useCall';
import { isOpen } from '../../state/workspace';
import { LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { Checkbox } from '../../ui/Checkbox';
import { formatNumber } from '../../ui/format';
import { Setting } from '../../ui/Setting';
import { useCommitChoice } from '../review/useCommitChoice';
import { useSaveOnLeave } from '../../ui/useSaveOnLeave';

const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

interface ThresholdProps {
  threshold: RootSettingsView['thresholds'][number];
  onSave: (value: number | null) => Promise<void>;
}

function Threshold({ threshold, onSave }: ThresholdProps): ReactNode {
  const { label, unit, value, default: usual } = threshold;
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string>();
  const save = async (typed: string | null, refuse: (why: string) => void = setProblem): Promise<void> => {
    if (typed === null) return;
    const text = typed.trim();
    if (text && !/^(?:\d+\.?\d*|\.\d+)$/.test(text)) {
      refuse(`Not saved. Give a number from 0 up, such as ${usual}.`);
      return;
    }
    try {
      if (!text || Number(text) !== value) await onSave(text ? Number(text) : null);
      setDraft(null);
      setProblem(undefined);
    } catch (error) {
      refuse(errorInfo(error).message);
    }
  };
  useSaveOnLeave(() => void save(draft, (why) => notify(`${label}: ${why}`, 'danger')));
  const reset = <LinkButton onClick={() => void save('')}>Reset to {formatNumber(usual)}</LinkButton>;
  return (
    <Setting label={label} problem={problem ?? threshold.problem} hint={value !== usual && reset}>
      {(control) => (
        <>
          <input
            {...control}
            aria-label={`${label} (${unit})`}
            inputMode="decimal"
            value={draft ?? value}
            onChange={({ target }) => setDraft(target.value)}
            onBlur={() => void save(draft)}
            onKeyDown={({ key }) => key === 'Enter' && void save(draft)}
          />
          <span className="setting-unit muted">{unit}</span>
        </>
      )}
    </Setting>
  );
}

function CommitDefault({ root, inGit }: RootOverview): ReactNode {
  const [commit, setCommit] = useCommitChoice();
  const save = (chosen: boolean): void => {
    call('setCommitsByDefault', { root, commit: chosen }).then(setCommit, notifyError);
  };
  return (
    <div className="setting">
      <Checkbox checked={commit} disabled={!inGit} onChange={save}>
        Commit each run to git by default
      </Checkbox>
      {!inGit && <span className="small muted">This folder is not in a git repository.</span>}
    </div>
  );
}

export function RootSection({ overview }: { overview: RootOverview }): ReactNode {
  const { root, title } = overview;
  const loaded = useCall('rootSettings', { root });
  const [saved, setSaved] = useState<RootSettingsView>();
  const settings = saved ?? loaded.value;
  const save = async (change: RootSettingsChange): Promise<void> => {
    setSaved(await call('changeRootSettings', { root, change }));
    if (isOpen(root)) refreshRoot(useReview.getState().options).catch(notifyError);
  };
  return (
    <Card title="This agent" aside={<span className="small muted truncate">Saved as you go, for {title} only</span>}>
      {loaded.error && <Callout tone="danger">{loaded.error}</Callout>}
      {settings?.thresholds.map((each) => (
        <Threshold key={each.key} threshold={each} onSave={(value) => save({ thresholds: { [each.key]: value } })} />
      ))}
      {settings && (
        <Setting label="Time zone" hint="Decides which day a memory belongs to.">
          {(control) => (
            <select
              {...control}
              value={settings.timeZone ?? ''}
              onChange={({ target }) => void save({ timeZone: target.value || null }).catch(notifyError)}
            >
              <option value="">The agent’s own, or this machine’s</option>
              {[...new Set([...TIME_ZONES, settings.timeZone ?? 'UTC'])].map((zone) => (
                <option key={zone}>{zone}</option>
              ))}
            </select>
          )}
        </Setting>
      )}
      <CommitDefault {...overview} />
    </Card>
  );
}

import { errorInfo } from '@shared/errors';
import type { RootOverview } from '@shared/review';
import { type Schedule, type ScheduleStatus, TRIGGERS, USUAL_SCHEDULE } from '@shared/schedule';
import { type ReactNode, useEffect, useState } from 'react';
import { call, desktop } from '../../state/bridge';
import { notify, notifyError } from '../../state/notices';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { Checkbox } from '../../ui/Checkbox';
import { useSaveOnLeave } from '../../ui/useSaveOnLeave';
import { formatScheduled } from './times';
import { useSchedule } from './useSchedule';
import './schedule.css';

const ROWS: { trigger: keyof Schedule; label: string; unit: string; hint: string }[] = [
  { trigger: 'weekly', label: 'Weekly maintenance', unit: 'cron', hint: 'Usually on Monday morning.' },
  {
    trigger: 'nightly',
    label: 'Nightly dream',
    unit: 'cron',
    hint: 'Usually at 04:30, clear of OpenClaw’s own at 03:00.',
  },
  { trigger: 'cooldown', label: 'After a cooldown', unit: 'minutes', hint: 'Counted from the last plan or run.' },
  {
    trigger: 'nudge',
    label: 'When the index nears its limit',
    unit: '% full',
    hint: 'Tells you once, until it has had room again.',
  },
  {
    trigger: 'read',
    label: 'Let the reader read first',
    unit: 'tokens',
    hint: 'Sends what has changed to your reader without asking, up to this cap each time.',
  },
];

let saving: Promise<unknown> = Promise.resolve();

/** One after another, each on the latest schedule: leaving a field by ticking a box makes two at once. */
function change(root: string, trigger: keyof Schedule, value: string | number | undefined): Promise<unknown> {
  const saved = saving.then(async () => {
    const { schedule } = await call('scheduleStatus', { root });
    return call('setSchedule', { root, schedule: { ...schedule, [trigger]: value } });
  });
  saving = saved.catch(() => undefined);
  return saved;
}

function Row({ trigger, label, unit, hint, status }: (typeof ROWS)[number] & { status: ScheduleStatus }): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string>();
  const [value, usual, next] = [
    status.schedule[trigger],
    status.turnedOff?.[trigger] ?? USUAL_SCHEDULE[trigger],
    trigger === 'read' ? undefined : status.next[trigger],
  ];
  const save = (wanted: string | number | undefined, refuse: (why: string) => void = setProblem): void =>
    void change(status.root, trigger, wanted).then(
      () => {
        setDraft(null);
        setProblem(undefined);
      },
      (error: unknown) => refuse(`Not saved. ${errorInfo(error).message}`),
    );
  const saveDraft = (refuse?: (why: string) => void): void => {
    if (draft === null) return;
    if (typeof usual === 'string') save(draft, refuse);
    else save(/^\s*\d{1,9}\s*$/.test(draft) ? Number(draft) : 0, refuse);
  };
  useSaveOnLeave(() => saveDraft((why) => notify(`${label}: ${why}`, 'danger')));
  return (
    <div className="setting schedule-row">
      <div className="grow">
        <Checkbox checked={value !== undefined} onChange={(on) => save(on ? usual : undefined)}>
          {label}
        </Checkbox>
        <p id={`schedule-${trigger}`} className={problem ? 'small setting-problem' : 'small muted'} aria-live="polite">
          {problem ?? (next ? `Next: ${formatScheduled(next, status.timeZone)}` : hint)}
        </p>
      </div>
      <input
        aria-label={`${label} (${unit})`}
        aria-describedby={`schedule-${trigger}`}
        aria-invalid={problem !== undefined}
        disabled={value === undefined}
        value={draft ?? value ?? usual}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={() => saveDraft()}
        onKeyDown={({ key }) => key === 'Enter' && saveDraft()}
      />
      <span className="schedule-unit muted">{unit}</span>
    </div>
  );
}

function StartAtLogin(): ReactNode {
  const [starts, setStarts] = useState(false);
  useEffect(() => {
    desktop().startsAtLogin?.().then(setStarts, notifyError);
  }, []);
  if (!desktop().startsAtLogin)
    return <p className="small muted">On a server, schedules run once you have run “winnow schedule install”.</p>;
  return (
    <div className="setting">
      <Checkbox
        checked={starts}
        onChange={(wanted) => void desktop().setStartsAtLogin?.(wanted).then(setStarts, notifyError)}
      >
        Start Winnow at login
      </Checkbox>
      <span className="small muted">It stays in the tray while any agent has a schedule.</span>
    </div>
  );
}

export function ScheduleSection({ overview: { root, layout } }: { overview: RootOverview }): ReactNode {
  const { value: status, error } = useSchedule(root);
  const rows = ROWS.filter(
    ({ trigger }) => trigger !== 'cooldown' || layout === 'impressions' || status?.schedule.cooldown,
  ).filter(({ trigger }) => trigger !== 'read' || TRIGGERS.some((each) => status?.schedule[each] !== undefined));
  return (
    <Card title="Schedule" aside={<span className="small muted truncate">Prepares a plan, and never writes</span>}>
      {error && <Callout tone="danger">{error}</Callout>}
      {status && (
        <>
          {rows.map((row) => (
            <Row key={row.trigger} {...row} status={status} />
          ))}
          {(status.schedule.weekly ?? status.schedule.nightly) && (
            <p className="small muted">Cron is minute, hour, day, month and weekday, in {status.timeZone} time.</p>
          )}
        </>
      )}
      <StartAtLogin />
    </Card>
  );
}

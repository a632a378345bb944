import type { RunEntry, Undoability } from '@shared/history';
import type { RunChange, RunSummary } from '@shared/runs';
import { FileText, Lock, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRuns } from '../../state/run-status';
import { showPastRun } from '../../state/runs';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { KINDS } from '../../ui/proposalKinds';
import { Detail } from './Detail';
import { EntryDiffs } from './EntryDiffs';
import type { Row } from './rows';
import { ShortList } from './ShortList';
import { showEntry, showView, undoInPlace } from './state';

function Obstacle({ state }: { state?: Undoability['run'] }): ReactNode {
  if (state === 'partly')
    return (
      <Callout tone="warning" title="Only part of this run can be undone">
        Later edits build on some of its changes. Undo takes the others back and leaves those edits as they are.
      </Callout>
    );
  if (state !== 'blocked') return null;
  return (
    <Callout
      tone="warning"
      title="This run cannot be undone as the files stand"
      action={
        <Button size="small" onClick={() => showView('lost')}>
          See what was lost
        </Button>
      }
    >
      Later edits build on the text that it wrote. Undo those first, or restore a single line or file.
    </Callout>
  );
}

interface ChangesProps {
  run: RunSummary;
  states?: Undoability['changes'];
  picked?: RunChange;
  onPick: (id: string | null) => void;
}

function Changes({ run, states, picked, onPick }: ChangesProps): ReactNode {
  const writing = useRuns((state) => state.writing);
  // An undo is taken back whole.
  const isDivisible = run.kind !== 'undo';
  return (
    <ShortList title="Changes" items={run.changes}>
      {({ id, kind, title, undone }) => {
        const { icon: Icon, label } = KINDS[kind];
        const isBlocked = isDivisible && states?.[id] === 'blocked';
        return (
          <li key={id}>
            <Icon data-tone="neutral" role="img" aria-label={label} />
            <button
              type="button"
              className="grow history-pick"
              title={title}
              aria-pressed={picked?.id === id}
              onClick={() => onPick(picked?.id === id ? null : id)}
            >
              <span className="truncate">{title}</span>
              {isBlocked && <span className="small muted">A later edit or another change builds on this text.</span>}
            </button>
            {undone && <Badge icon={Undo2}>Undone</Badge>}
            {!undone && isDivisible && (
              <Button
                size="small"
                icon={isBlocked ? Lock : Undo2}
                aria-label={`Undo: ${title}`}
                disabled={writing || states?.[id] !== 'possible'}
                onClick={() => void undoInPlace(run.run, [id])}
              >
                Undo
              </Button>
            )}
          </li>
        );
      }}
    </ShortList>
  );
}

export function RunDetail({ root, row, entry }: { root: string; row: Row<unknown>; entry: RunEntry }): ReactNode {
  const { run } = entry;
  const { undoes } = run;
  const writing = useRuns((state) => state.writing);
  const { value: can, error } = useCall('undoability', { root, run: run.run }, entry);
  const [pick, setPick] = useState<string | null>(null);
  const picked = run.changes.find(({ id }) => id === pick);
  const actions = (
    <>
      <Button icon={FileText} onClick={() => showPastRun(run)}>
        Report
      </Button>
      <Button
        icon={Undo2}
        disabled={writing || run.undone || (can?.run !== 'possible' && can?.run !== 'partly')}
        onClick={() => void undoInPlace(run.run)}
      >
        {run.undone
          ? 'Undone'
          : can?.run === 'partly'
            ? 'Undo what can be'
            : undoes
              ? 'Take this undo back'
              : 'Undo this run'}
      </Button>
    </>
  );
  return (
    <Detail label="Entry" row={row} actions={actions}>
      <header>
        <h2>{entry.title}</h2>
        <p className="proposal-reason">
          Run {run.run}
          {run.commit && ` · committed as ${run.commit.slice(0, 7)}`}
          {undoes && (
            <>
              {' · '}
              <LinkButton onClick={() => showEntry(undoes)}>Show the run that it undoes</LinkButton>
            </>
          )}
        </p>
      </header>
      {error && (
        <Callout tone="danger" title="Undo is not available">
          {error}
        </Callout>
      )}
      <Obstacle state={can?.run} />
      <Changes run={run} states={can?.changes} picked={picked} onPick={setPick} />
      <EntryDiffs root={root} entry={entry.id} change={picked} onWiden={() => setPick(null)} />
    </Detail>
  );
}

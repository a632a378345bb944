import { runTitle } from '@shared/runs';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { showPastRun } from '../../state/runs';
import { latestUndoable } from '../../state/selectors';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { formatMoment } from '../../ui/format';
import './report.css';

/** Undo that outlasts the report, and a restart: it is read from the history. */
export function LastRun(): ReactNode {
  const run = useWorkspace(({ history }) => latestUndoable(history));
  if (!run) return null;
  return (
    <section className="last-run" aria-label="Last run">
      <h2>Last run</h2>
      <p className="muted">{formatMoment(run.at)}</p>
      <p className="muted">{runTitle(run)}</p>
      <Button size="small" icon={Undo2} onClick={() => showPastRun(run)}>
        Report and undo
      </Button>
    </section>
  );
}

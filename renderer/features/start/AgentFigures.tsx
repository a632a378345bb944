import type { LastScan } from '@shared/agents';
import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../state/useCall';
import { formatDay, formatMoment, plural } from '../../ui/format';
import { BudgetGauge } from '../budget/BudgetGauge';
import { runDates } from '../overview/headline';
import { WaitingPlanLine } from '../schedule/WaitingPlan';

function Waiting({ scan: { contradictions, proposals, at } }: { scan: LastScan }): ReactNode {
  const counts = [
    contradictions > 0 && plural(contradictions, 'open contradiction'),
    proposals > 0 && plural(proposals, 'waiting proposal'),
  ].filter(Boolean);
  return (
    <p title={`As of ${formatMoment(at)}`}>
      {counts.length > 0 ? <strong>{counts.join(' · ')}</strong> : `Nothing was waiting on ${formatDay(at)}`}
    </p>
  );
}

export function AgentFigures({ root }: { root: string }): ReactNode {
  const { value: status, error } = useCall('agentStatus', { root });
  if (error)
    return (
      <p className="agent-halted">
        <OctagonAlert data-tone="danger" />
        <span>
          <strong>Halted.</strong> {error}
        </span>
      </p>
    );
  if (!status) return <p className="muted">Reading…</p>;
  return (
    <>
      <div>
        <WaitingPlanLine
          root={root}
          otherwise={status.lastScan ? <Waiting scan={status.lastScan} /> : <p>Open it to see what is waiting</p>}
        />
        <p className="muted">{runDates(status)}</p>
      </div>
      {status.budget && (
        <div>
          <p className="muted">Index, in {status.budget.unit}</p>
          <BudgetGauge budget={status.budget} />
        </div>
      )}
    </>
  );
}

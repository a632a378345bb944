import type { LastScan } from '@shared/last-scan';
import type { RootCounts } from '@shared/audit';
import { NOTHING_FOUND } from '@shared/wording';
import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudit } from '../../state/audit';
import { useCall } from '../../state/useCall';
import { formatMoment, plural } from '../../ui/format';
import { BudgetGauge } from '../budget/BudgetGauge';
import { RunDates } from '../overview/RunDates';
import { WaitingPlanLine } from '../schedule/WaitingPlan';

function describeCounts({
  contradictions,
  proposals,
  findings = 0,
}: Pick<RootCounts, 'contradictions' | 'proposals'> & { findings?: number }): string {
  const counts = [
    contradictions > 0 && plural(contradictions, 'open contradiction'),
    proposals > 0 && plural(proposals, 'waiting proposal'),
    findings > 0 && plural(findings, 'finding'),
  ];
  return counts.filter(Boolean).join(' · ');
}

/** Until the root's turn in the audit comes, what waited when it was last open. */
function Waiting({ counts, lastScan }: { counts?: RootCounts; lastScan: LastScan | null }): ReactNode {
  if (counts) return <p>{describeCounts(counts) ? <strong>{describeCounts(counts)}</strong> : NOTHING_FOUND}</p>;
  return (
    <p className="muted" title={lastScan ? `As of ${formatMoment(lastScan.at)}` : undefined}>
      {(lastScan && describeCounts(lastScan)) || 'Checking…'}
    </p>
  );
}

export function AgentFigures({ root }: { root: string }): ReactNode {
  const audit = useAudit(({ audits }) => audits[root]);
  const revision = useAudit(({ written }) => written[root]);
  const { value: status, error } = useCall('agentStatus', { root }, revision);
  const problem = audit && 'problem' in audit ? audit.problem : error;
  if (problem)
    return (
      <p className="agent-halted">
        <OctagonAlert data-tone="danger" />
        <span>
          <strong>Halted.</strong> {problem}
        </span>
      </p>
    );
  if (!status) return <p className="muted">Reading…</p>;
  const counts = audit && 'layout' in audit ? audit : undefined;
  return (
    <>
      <div>
        <WaitingPlanLine root={root} otherwise={<Waiting counts={counts} lastScan={status.lastScan} />} />
        <RunDates root={root} {...status} />
      </div>
      {status.budget && (
        <div>
          <p className="muted">Size in {status.budget.unit}</p>
          <BudgetGauge budget={status.budget} />
        </div>
      )}
    </>
  );
}

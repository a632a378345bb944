import { ArrowRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Budget } from '@shared/budget';
import { formatNumber, plural } from '../../ui/format';
import './budget.css';

/** "1 line", "200 lines". */
export function inUnit(amount: number, unit: Budget['unit']): string {
  return plural(amount, unit.replace(/s$/, ''));
}

function Bar({ label, used, budget }: { label: string; used: number; budget: Budget }): ReactNode {
  const { limit, unit, before, after } = budget;
  // Both bars share one scale, with a little room so that the limit's mark never sits on the end.
  const share = (amount: number): string => `${(100 * amount) / Math.max(limit * 1.1, before, after)}%`;
  return (
    <div
      className="budget-bar"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={Math.max(limit, used)}
      aria-valuenow={used}
      aria-valuetext={`${formatNumber(used)} of ${inUnit(limit, unit)}`}
    >
      <span className="budget-used" style={{ width: share(Math.min(used, limit)) }} />
      {used > limit && <span className="budget-excess" style={{ width: share(used - limit) }} />}
      <span className="budget-limit" style={{ left: share(limit) }} />
    </div>
  );
}

/** Room to spare says nothing of whether the memory is right, so it gets no tick and no green. */
function Margin({ used, limit }: { used: number; limit: number }): ReactNode {
  const over = used > limit;
  return (
    <span className="budget-margin" data-tone={over ? 'danger' : 'neutral'}>
      {over && <TriangleAlert />}
      {formatNumber(Math.abs(limit - used))} {over ? 'over' : 'to spare'}
    </span>
  );
}

/** The index against its limit: now, and, given `afterLabel`, once changes are written. */
export function BudgetGauge({ budget, afterLabel }: { budget: Budget; afterLabel?: string }): ReactNode {
  const rows = [
    { label: 'Now', used: budget.before },
    ...(afterLabel ? [{ label: afterLabel, used: budget.after }] : []),
  ];
  return (
    <div className="budget-gauge">
      {rows.map(({ label, used }) => (
        <div key={label} className="budget-row">
          <span className="muted">{label}</span>
          <Bar label={label} used={used} budget={budget} />
          <strong>{formatNumber(used)}</strong>
          <Margin used={used} limit={budget.limit} />
        </div>
      ))}
    </div>
  );
}

/** The projected size, on one line. */
export function BudgetSummary({ budget: { before, after, limit, unit } }: { budget: Budget }): ReactNode {
  return (
    <span className="budget-summary" title={`The limit is ${inUnit(limit, unit)}`}>
      <span className="muted">Size</span>
      {before !== after && (
        <>
          <span className="muted">{formatNumber(before)}</span>
          <ArrowRight data-tone="neutral" role="img" aria-label="becomes" />
        </>
      )}
      <span>{inUnit(after, unit)}</span>
      <Margin used={after} limit={limit} />
    </span>
  );
}

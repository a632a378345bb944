import type { Budget, SizePoint } from '@shared/budget';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/Disclosure';
import { formatDay, formatMoment, formatNumber } from '../../ui/format';
import { inUnit } from './BudgetGauge';

const [WIDTH, HEIGHT, MARGIN] = [220, 72, 5];

export function SizeChart({ series, budget: { limit, unit } }: { series: SizePoint[]; budget: Budget }): ReactNode {
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last || first === last)
    return <p className="muted small">A chart starts here once a scan finds that the size has changed.</p>;
  const top = Math.max(1, limit, ...series.map(({ used }) => used));
  const times = series.map(({ at }) => Date.parse(at));
  const [start, end] = [Math.min(...times), Math.max(...times)];
  const x = (at: string): number => MARGIN + ((WIDTH - 2 * MARGIN) * (Date.parse(at) - start)) / (end - start || 1);
  const y = (used: number): number => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * used) / top;
  const summary = `From ${inUnit(first.used, unit)} on ${formatDay(first.at)} to ${formatNumber(last.used)} on ${formatDay(last.at)}. The limit is ${formatNumber(limit)}.`;
  return (
    <div className="budget-chart small">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        <line className="budget-chart-axis" x2={WIDTH} y1={y(0)} y2={y(0)} />
        <line className="budget-chart-limit" x2={WIDTH} y1={y(limit)} y2={y(limit)} />
        <text x={WIDTH / 2} y={y(limit) + (y(limit) > HEIGHT / 2 ? -4 : 13)}>
          Limit {formatNumber(limit)}
        </text>
        <polyline points={series.map(({ at, used }) => `${x(at)},${y(used)}`).join(' ')} />
        {series.map(({ at, used }) => (
          <circle key={at} cx={x(at)} cy={y(used)} r={2.5} />
        ))}
      </svg>
      <p className="row muted" aria-hidden>
        <span className="grow">{formatDay(first.at)}</span>
        {formatDay(last.at)}
      </p>
      <Disclosure summary={`${series.length} measurements`}>
        <ul>
          {series.toReversed().map(({ at, used }) => (
            <li key={at} className="row">
              <span className="grow muted">{formatMoment(at)}</span>
              {formatNumber(used)}
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}

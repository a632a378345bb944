import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { formatMoment } from '../../ui/format';
import type { Row } from './rows';

interface DetailProps {
  label: string;
  row: Row<unknown>;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame around the row in focus. */
export function Detail({ label, row, actions, children }: DetailProps): ReactNode {
  return (
    <section className="proposal-detail" aria-label={label}>
      <div className="proposal-toolbar">
        <div className="row grow">
          <Badge tone={row.tone} icon={row.icon}>
            {row.label}
          </Badge>
          <span className="small muted truncate">{formatMoment(row.at)}</span>
        </div>
        {actions}
      </div>
      <div className="page-scroll proposal-body history-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

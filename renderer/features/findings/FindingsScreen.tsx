import type { Finding, FindingKind, Plan } from '@shared/plan';
import { CircleCheck } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { setDismissed, useFindings } from '../../state/findings';
import { useReview } from '../../state/review';
import { useWorkspace } from '../../state/workspace';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber, plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { NoPlan } from '../review/NoPlan';
import { FindingRow } from './FindingRow';
import { FINDING_KINDS, groupFindings } from './kinds';
import { PurgeCard } from './PurgeCard';
import './findings.css';

const SHOWN_AT_FIRST = 8;
const PAGE = 50;

interface ListProps {
  findings: Finding[];
  plan: Plan;
  dismissed: boolean;
}

function Group({ kind, findings, plan, dismissed }: ListProps & { kind: FindingKind }): ReactNode {
  const { label, tone, meaning } = FINDING_KINDS[kind];
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <section className="findings-group" aria-label={dismissed ? `Dismissed: ${label}` : label}>
      <header>
        <h2>{label}</h2>
        <Badge tone={dismissed ? 'neutral' : tone}>{formatNumber(findings.length)}</Badge>
        <span className="small muted grow truncate">{meaning}</span>
        {findings.length > 1 && (
          <Button variant="ghost" size="small" onClick={() => setDismissed(findings, !dismissed)}>
            {dismissed ? 'Bring all back' : 'Dismiss all'}
          </Button>
        )}
      </header>
      <ul>
        {findings.slice(0, shown).map((finding, index) => (
          <FindingRow key={index} finding={finding} plan={plan} dismissed={dismissed} />
        ))}
      </ul>
      {findings.length > shown && (
        <footer className="small">
          <LinkButton onClick={() => setShown(shown + PAGE)}>
            Show {Math.min(PAGE, findings.length - shown)} more
          </LinkButton>
        </footer>
      )}
    </section>
  );
}

/** The first click moves the rows, so the second of a double click would land on another finding. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function Groups({ findings, ...rest }: ListProps): ReactNode {
  return (
    <div className="stack">
      {groupFindings(findings).map((group) => (
        <Group key={group.kind} {...group} {...rest} />
      ))}
    </div>
  );
}

export function FindingsScreen(): ReactNode {
  const plan = useReview((state) => state.review?.plan);
  const { open, dismissed } = useFindings();
  const hasRedacted = useWorkspace(({ history }) =>
    history.some(({ changes }) => changes.some(({ kind }) => kind === 'redact')),
  );
  if (!plan)
    return (
      <Page title="Findings">
        <NoPlan />
      </Page>
    );
  return (
    <Page title="Findings" summary={open.length > 0 && `${plural(open.length, 'finding')} to look at`}>
      <div className="page-scroll stack findings" onClickCapture={ignoreRepeat}>
        {plan.findings.length === 0 && (
          <EmptyState icon={<CircleCheck data-tone="success" />} title="No findings">
            Every file could be read, and Winnow saw no secrets, planted instructions or dead links.
          </EmptyState>
        )}
        {open.length === 0 && dismissed.length > 0 && (
          <EmptyState icon={<CircleCheck data-tone="success" />} title="Nothing left to look at">
            A dismissed finding comes back if its text changes.
          </EmptyState>
        )}
        {open.length > 0 && <Groups findings={open} plan={plan} dismissed={false} />}
        {hasRedacted && <PurgeCard key={plan.root} root={plan.root} />}
        {dismissed.length > 0 && (
          <Disclosure summary={plural(dismissed.length, 'dismissed finding')}>
            <Groups findings={dismissed} plan={plan} dismissed />
          </Disclosure>
        )}
      </div>
    </Page>
  );
}

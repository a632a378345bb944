import type { Finding, FindingKind } from '@shared/plan';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Path } from '../../ui/Path';
import type { Tone } from '../../ui/tone';

const SHOWN_AT_FIRST = 4;

/** Gravest first. */
const KINDS: Record<FindingKind, { label: string; tone: Tone }> = {
  secret: { label: 'Secret', tone: 'danger' },
  injection: { label: 'Injection', tone: 'danger' },
  unreadable: { label: 'Unreadable', tone: 'danger' },
  malformed: { label: 'Malformed', tone: 'warning' },
  'read-only': { label: 'Read-only', tone: 'warning' },
  'over-budget': { label: 'Over budget', tone: 'warning' },
  analysis: { label: 'Analysis', tone: 'neutral' },
  'default-values': { label: 'Default values', tone: 'neutral' },
  retention: { label: 'Retention', tone: 'neutral' },
  'dead-link': { label: 'Dead link', tone: 'neutral' },
  orphan: { label: 'Orphan', tone: 'neutral' },
  'relative-date': { label: 'Relative date', tone: 'neutral' },
};

export function FindingsCard({ root, findings }: { root: string; findings: Finding[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  if (findings.length === 0) return null;
  const order = Object.keys(KINDS);
  const sorted = findings.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const toggle = findings.length > SHOWN_AT_FIRST && (
    <Button variant="ghost" size="small" onClick={() => setShowAll(!showAll)}>
      {showAll ? 'Show fewer' : `Show all ${findings.length}`}
    </Button>
  );
  return (
    <Card title="Findings" aside={toggle}>
      <ul className="overview-findings">
        {(showAll ? sorted : sorted.slice(0, SHOWN_AT_FIRST)).map((finding, index) => (
          <li key={index}>
            <Badge tone={KINDS[finding.kind].tone}>{KINDS[finding.kind].label}</Badge>
            <div className="grow">
              <p>{finding.message}</p>
              <div className="muted">
                <Path {...finding} />
              </div>
            </div>
            <Button
              variant="ghost"
              size="small"
              icon={FolderOpen}
              title="Show in folder"
              aria-label={`Show ${finding.path} in its folder`}
              onClick={() => void desktop().reveal(`${root}/${finding.path}`).catch(notifyError)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFindings } from '../../state/findings';
import { goTo } from '../../state/navigation';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { plural } from '../../ui/format';
import { FindingText } from '../findings/FindingRow';
import { FINDING_KINDS, groupFindings } from '../findings/kinds';

const SHOWN = 4;

/** The gravest findings, and the way to the rest. */
export function FindingsCard(): ReactNode {
  const open = useFindings((state) => state.open);
  if (open.length === 0) return null;
  const gravest = groupFindings(open)
    .flatMap(({ findings }) => findings)
    .slice(0, SHOWN);
  return (
    <Card
      title="Findings"
      aside={
        <Button variant="ghost" size="small" onClick={() => goTo('findings')}>
          See {plural(open.length, 'finding')}
          <ChevronRight />
        </Button>
      }
    >
      <ul className="overview-findings">
        {gravest.map((finding, index) => (
          <li key={index}>
            <Badge tone={FINDING_KINDS[finding.kind].tone}>{FINDING_KINDS[finding.kind].label}</Badge>
            <FindingText finding={finding} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

import type { ImportedFile, StartFile } from '@shared/budget';
import { Gauge, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { EmptyState } from '../../ui/EmptyState';
import { formatBytes, plural } from '../../ui/format';
import { Path } from '../../ui/Path';
import { StartFiles } from './StartFiles';

const STATES = { loaded: 'Loaded', 'not-imported': 'Not imported', missing: 'File is missing' };

interface NoIndexProps {
  why?: string;
  imports: ImportedFile[];
  start: StartFile[];
}

export function NoIndex({ why, imports, start }: NoIndexProps): ReactNode {
  if (imports.length === 0 && start.length > 0)
    return (
      <div className="page-scroll stack" tabIndex={0} role="group" aria-label="What the agent loads">
        <Callout tone="neutral" title="No limit to fit">
          This agent loads these files whole, so each line costs room in every conversation.
        </Callout>
        <StartFiles files={start} />
      </div>
    );
  if (imports.length === 0)
    return (
      <EmptyState icon={<Gauge />} title="No index to measure">
        {why}
      </EmptyState>
    );
  const loaded = imports.filter(({ state }) => state === 'loaded');
  const total = formatBytes(loaded.reduce((sum, { bytes }) => sum + bytes, 0));
  return (
    <div className="page-scroll stack" tabIndex={0} role="group" aria-label="What the agent loads">
      <Callout tone="neutral" title="No index, and no limit to fit">
        {why}
      </Callout>
      <Card
        title="What @core/ loads"
        aside={<span className="muted small">{`${plural(loaded.length, 'block')}, ${total}`}</span>}
      >
        <ul className="budget-imports">
          {imports.map(({ path, bytes, state }) => (
            <li key={path} className="row">
              <span className="grow">
                <Path path={path} />
              </span>
              <Badge
                tone={state === 'loaded' ? 'neutral' : 'warning'}
                icon={state === 'loaded' ? undefined : TriangleAlert}
              >
                {STATES[state]}
              </Badge>
              <span className="budget-import-size muted small">{state !== 'missing' && formatBytes(bytes)}</span>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

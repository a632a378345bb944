import type { Graph } from '@shared/graph';
import type { Plan } from '@shared/plan';
import { List, OctagonAlert, Waypoints } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { Spinner } from '../../ui/Spinner';
import { Explorer } from './Explorer';
import { buildModel, type Model } from './model';
import { usePlace } from './useExplorer';
import './graph.css';

function summarise({ memories, clusters, links }: Model): string {
  const size = plural(memories.length, 'memory', 'memories');
  return `${size} in ${plural(clusters.length, 'cluster')}${links.length === 0 ? ', with no links yet' : ''}`;
}

function ViewSwitch(): ReactNode {
  const current = usePlace((state) => state.view);
  return (['map', 'list'] as const).map((view) => (
    <Button
      key={view}
      variant={view === current ? 'secondary' : 'ghost'}
      icon={view === 'map' ? Waypoints : List}
      aria-pressed={view === current}
      onClick={() => usePlace.setState({ view })}
    >
      {view === 'map' ? 'Map' : 'List'}
    </Button>
  ));
}

/** Every decision brings a new plan, and mostly the same graph. The map then stays as it is. */
function useModel(graph: Graph | undefined): Model | undefined {
  const [kept, keep] = useState(graph);
  const isSame = useMemo(
    () => graph === kept || (kept && JSON.stringify(graph) === JSON.stringify(kept)),
    [graph, kept],
  );
  if (!isSame) keep(graph);
  return useMemo(() => kept && buildModel(kept), [kept]);
}

export default function GraphPage({ plan }: { plan: Plan }): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const revision = useMemo(() => ({ plan, attempt }), [plan, attempt]);
  const { value: graph, error } = useCall('graph', { root: plan.root }, revision);
  const model = useModel(graph);
  if (model && model.memories.length > 0) {
    return (
      <Page title="Graph" summary={summarise(model)} actions={<ViewSwitch />}>
        <Explorer plan={plan} model={model} />
      </Page>
    );
  }
  return (
    <Page title="Graph">
      {error ? (
        <EmptyState
          icon={<OctagonAlert data-tone="danger" />}
          title="The graph could not be built"
          action={<Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>}
        >
          {error}
        </EmptyState>
      ) : model ? (
        <EmptyState icon={<Waypoints data-tone="neutral" />} title="No memories yet">
          Once the agent writes something down, it appears here with what it relates to.
        </EmptyState>
      ) : (
        <EmptyState icon={<Spinner />} title="Linking the memories…" />
      )}
    </Page>
  );
}

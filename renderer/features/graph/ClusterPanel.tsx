import type { ClusterDetail } from '@shared/graph';
import type { Plan } from '@shared/plan';
import { Archive, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { showProposal } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';
import { takeChangeBack } from '../by-hand/changeMemory';
import { queuedAt } from '../by-hand/queuedAt';
import { ArchiveSheet, summaryOf } from './ArchiveSheet';
import { catchFocus } from './catchFocus';
import { ContradictionLead, MemoryLead, Paged, ProposalLead } from './Leads';
import type { Cluster, Model, Row } from './model';

interface ClusterPanelProps {
  plan: Plan;
  model: Model;
  cluster: Cluster;
  onSelect: (row: Row | null) => void;
}

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section aria-label={title}>
        <h3 className="section-title">
          {title} ({children.length})
        </h3>
        <Paged size={5}>{children}</Paged>
      </section>
    )
  );
}

function ToDecide({ plan, model, onSelect, detail }: ClusterPanelProps & { detail: ClusterDetail }): ReactNode {
  const { contradictions, repeats, dormant, proposals } = detail;
  const toProposal = (id?: string): ReactNode[] =>
    plan.proposals.filter((each) => each.id === id).map((each) => <ProposalLead key={each.id} proposal={each} />);
  const toMemory = (id = '', note: (path: string) => string): ReactNode[] => {
    const memory = model.byId.get(id);
    return memory ? [<MemoryLead key={id} memory={memory} note={note(memory.path)} onSelect={onSelect} />] : [];
  };
  return (
    <>
      {contradictions.length + repeats.length + dormant.length === 0 && (
        <p className="muted">No conflicts, repeats or dormant lines were found here.</p>
      )}
      <Group title="Conflicts">
        {plan.contradictions
          .filter(({ id }) => contradictions.includes(id))
          .map((row) => (
            <ContradictionLead key={row.id} row={row} />
          ))}
      </Group>
      <Group title="Repeats">
        {repeats.flatMap(({ memories, proposal }) =>
          proposal ? toProposal(proposal) : toMemory(memories[0], (path) => `Said ${memories.length} times · ${path}`),
        )}
      </Group>
      <Group title="Dormant">
        {dormant.flatMap(({ memory: id, proposal }) => {
          const memory = model.byId.get(id);
          if (!memory || !proposal) return toMemory(id, (path) => path);
          const title = plan.proposals.find((each) => each.id === proposal)?.title ?? memory.path;
          return <MemoryLead key={id} memory={memory} note={title} onSelect={() => showProposal(proposal)} />;
        })}
      </Group>
      <Group title="Other proposals">{proposals.flatMap(toProposal)}</Group>
    </>
  );
}

/** One button, which takes the change back once it is queued, so that the keyboard keeps its place. */
function Archiving({ plan, model, cluster, detail }: ClusterPanelProps & { detail: ClusterDetail }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { parts } = detail;
  if (parts.length === 0)
    return (
      <p className="small muted">
        Nothing here can be archived: these are journals, instruction files or lines that list other notes.
      </p>
    );
  const queuedParts = parts.filter(({ places }) => queuedAt(plan, places));
  const left = parts.filter((part) => !queuedParts.includes(part));
  const queued =
    left.length === 0
      ? queuedAt(
          plan,
          parts.flatMap(({ places }) => places),
        )
      : undefined;
  return (
    <div className="row graph-facts">
      {queued ? (
        <Button size="small" icon={Undo2} onClick={() => void takeChangeBack(plan.root, queued.id).catch(notifyError)}>
          Take back
        </Button>
      ) : (
        <Button
          size="small"
          icon={Archive}
          aria-haspopup="dialog"
          disabled={left.length === 0}
          onClick={() => setAsking(true)}
        >
          {queuedParts.length ? 'Archive the rest…' : 'Archive all this…'}
        </Button>
      )}
      <span className="small muted" role="status">
        {queuedParts.length ? `Queued: ${summaryOf(queuedParts)}` : summaryOf(parts)}
      </span>
      {isAsking && (
        <ArchiveSheet
          model={model}
          cluster={cluster}
          detail={{ ...detail, parts: left }}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function ClusterPanel(props: ClusterPanelProps): ReactNode {
  const { plan, cluster, onSelect } = props;
  const { value: detail, error } = useCall('graphCluster', { root: plan.root, name: cluster.name }, plan);
  const files = new Set(cluster.members.map(({ path }) => path));
  return (
    <section
      ref={catchFocus}
      tabIndex={-1}
      className="graph-memory stack"
      aria-label="Cluster"
      aria-busy={!detail && !error}
    >
      <header className="row">
        <div className="grow">
          <h2 className="graph-title">{cluster.name}</h2>
          <p className="small muted">
            {plural(cluster.members.length, 'memory', 'memories')} in {plural(files.size, 'file')}
          </p>
        </div>
        <Button variant="ghost" size="small" icon={X} aria-label="Close the cluster" onClick={() => onSelect(null)} />
      </header>
      {error && <Callout tone="danger">{error}</Callout>}
      {detail && (
        <>
          <Archiving {...props} detail={detail} />
          <ToDecide {...props} detail={detail} />
          <Group title="Memories">
            {cluster.members.map((memory) => (
              <MemoryLead key={memory.id} memory={memory} note={memory.path} onSelect={onSelect} />
            ))}
          </Group>
        </>
      )}
    </section>
  );
}

import type { EdgeKind } from '@shared/graph';
import type { Plan } from '@shared/plan';
import { Focus, History, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { showSource } from '../../state/navigation';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { capitalize, formatDay } from '../../ui/format';
import { showTrail } from '../history/trail';
import { MemoryActions } from '../by-hand/MemoryActions';
import { SourceLink } from '../source/SourceLink';
import { catchFocus } from './catchFocus';
import { ContradictionLead, MemoryLead, Paged, ProposalLead } from './Leads';
import { marksOf } from './Legend';
import { type Cluster, MARKS, type Memory, neighboursOf, type Row } from './model';
import { Resonance } from './Resonance';

interface MemoryPanelProps {
  plan: Plan;
  memory: Memory;
  cluster?: Cluster;
  onSelect: (row: Row | null) => void;
  onFrame: () => void;
}

const RELATIONS: Record<EdgeKind, string> = {
  link: 'linked',
  semantic: 'similar in meaning',
  entity: 'names the same thing',
  temporal: 'written next to it',
  association: 'associated in a dream',
  supersession: 'one replaces the other',
  contradiction: 'contradicts it',
  'distilled-from': 'one was distilled from the other',
};

export function MemoryPanel({ plan, memory, cluster, onSelect, onFrame }: MemoryPanelProps): ReactNode {
  const { value: detail, error } = useCall('graphNode', { root: plan.root, id: memory.id }, plan);
  const place = {
    path: memory.path,
    line: memory.line,
    endLine: detail?.endLine ?? memory.line,
    text: detail?.text ?? memory.text,
  };
  useCommands({ source: () => showSource(place) });
  const neighbours = [...neighboursOf(memory)];
  const proposals = plan.proposals.filter(({ id }) => detail?.proposals.includes(id));
  const contradictions = plan.contradictions.filter(({ id }) => detail?.contradictions.includes(id));
  return (
    <section ref={catchFocus} tabIndex={-1} className="graph-memory stack" aria-label="Memory">
      <header className="row">
        <h2 className="section-title grow">
          {cluster && (
            <LinkButton title="Show this cluster" onClick={() => onSelect(cluster)}>
              {cluster.name}
            </LinkButton>
          )}
        </h2>
        <Button variant="ghost" size="small" icon={X} aria-label="Close the memory" onClick={() => onSelect(null)} />
      </header>
      <blockquote>{detail?.text ?? memory.text}</blockquote>
      <SourceLink place={place} />
      <div className="row graph-facts small muted">
        {marksOf(memory).map((mark) => (
          <Badge key={mark} tone={mark === 'conflict' ? 'danger' : 'neutral'}>
            {MARKS[mark]}
          </Badge>
        ))}
        {capitalize(memory.kind)} · {memory.store} · {memory.created ? formatDay(memory.created) : 'undated'}
      </div>
      {detail && (
        <MemoryActions places={[memory.kind === 'block' ? { ...place, line: 0, endLine: 0 } : place]} takesKeys />
      )}
      <div className="row">
        <Button size="small" icon={Focus} onClick={onFrame}>
          Neighbourhood
        </Button>
        <Button size="small" icon={History} onClick={() => showTrail(place)}>
          Its history
        </Button>
      </div>
      {error && <Callout tone="danger">{error}</Callout>}
      {proposals.length + contradictions.length > 0 && (
        <section>
          <h3 className="section-title">In this review</h3>
          {contradictions.map((row) => (
            <ContradictionLead key={row.id} row={row} />
          ))}
          {proposals.map((proposal) => (
            <ProposalLead key={proposal.id} proposal={proposal} />
          ))}
        </section>
      )}
      {detail && <Resonance detail={detail} />}
      <section aria-label="Neighbours">
        <h3 className="section-title">Neighbours ({neighbours.length})</h3>
        {neighbours.length === 0 && <p className="muted">Nothing else is linked to this memory.</p>}
        <Paged size={20}>
          {neighbours.map(([other, kinds]) => (
            <MemoryLead
              key={other.id}
              memory={other}
              note={capitalize(kinds.map((kind) => RELATIONS[kind]).join(', '))}
              onSelect={onSelect}
            />
          ))}
        </Paged>
      </section>
    </section>
  );
}

import type { EdgeKind } from '@shared/graph';
import type { Plan } from '@shared/plan';
import { Focus, History, Inbox, Scale, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { showContradiction, showProposal, showSource } from '../../state/navigation';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { capitalize, formatDay } from '../../ui/format';
import { showTrail } from '../history/trail';
import { SourceLink } from '../source/SourceLink';
import { marksOf, Shape } from './Legend';
import { MARKS, type Memory, neighboursOf } from './model';
import { Resonance } from './Resonance';

interface MemoryPanelProps {
  plan: Plan;
  memory: Memory;
  cluster: string;
  onSelect: (memory: Memory | null) => void;
  onFrame: () => void;
}

const PAGE = 20;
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
  const [listed, setListed] = useState(PAGE);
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
    <section className="graph-memory stack" aria-label="Memory">
      <header className="row">
        <h2 className="section-title grow truncate">{cluster}</h2>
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
          {contradictions.map(({ id, nature }) => (
            <button key={id} type="button" className="row graph-lead" onClick={() => showContradiction(id)}>
              <Scale data-tone="danger" /> Contradiction: {nature}
            </button>
          ))}
          {proposals.map(({ id, title }) => (
            <button key={id} type="button" className="row graph-lead" onClick={() => showProposal(id)}>
              <Inbox data-tone="info" /> <span className="grow">{title}</span>
            </button>
          ))}
        </section>
      )}
      {detail && <Resonance detail={detail} />}
      <section aria-label="Neighbours">
        <h3 className="section-title">Neighbours ({neighbours.length})</h3>
        {neighbours.length === 0 && <p className="muted">Nothing else is linked to this memory.</p>}
        {neighbours.slice(0, listed).map(([other, kinds]) => (
          <button key={other.id} type="button" className="row graph-lead" onClick={() => onSelect(other)}>
            <Shape mark={marksOf(other)[0]} />
            <span className="grow">
              <span className="truncate">{other.label}</span>
              <span className="truncate small muted">
                {capitalize(kinds.map((kind) => RELATIONS[kind]).join(', '))}
              </span>
            </span>
          </button>
        ))}
        {neighbours.length > listed && (
          <Button size="small" onClick={() => setListed(listed + PAGE)}>
            Show more
          </Button>
        )}
      </section>
    </section>
  );
}

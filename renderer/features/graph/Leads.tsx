import { type Contradiction, type Proposal, sidesOf } from '@shared/plan';
import { Inbox, Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { showContradiction, showProposal } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { marksOf, Shape } from './Legend';
import type { Memory } from './model';

export function ContradictionLead({ row }: { row: Contradiction }): ReactNode {
  return (
    <button type="button" className="row graph-lead" onClick={() => showContradiction(row.id)}>
      <Scale data-tone={row.confidence === 'likely' ? 'danger' : 'neutral'} />
      <span className="grow">
        {row.confidence === 'likely' ? 'Contradiction' : 'Possible contradiction'}: {row.nature}
        {sidesOf(row).map(({ text }, at) => (
          <span key={at} className="truncate small muted">
            {text}
          </span>
        ))}
      </span>
    </button>
  );
}

export function ProposalLead({ proposal: { id, title } }: { proposal: Proposal }): ReactNode {
  return (
    <button type="button" className="row graph-lead" onClick={() => showProposal(id)}>
      <Inbox data-tone="info" /> <span className="grow">{title}</span>
    </button>
  );
}

interface MemoryLeadProps {
  memory: Memory;
  note: string;
  onSelect: (memory: Memory) => void;
}

export function MemoryLead({ memory, note, onSelect }: MemoryLeadProps): ReactNode {
  return (
    <button type="button" className="row graph-lead" onClick={() => onSelect(memory)}>
      <Shape mark={marksOf(memory)[0]} />
      <span className="grow">
        <span className="truncate">{memory.label}</span>
        <span className="truncate small muted">{note}</span>
      </span>
    </button>
  );
}

export function Paged({ size, children }: { size: number; children: ReactNode[] }): ReactNode {
  const [listed, setListed] = useState(size);
  return (
    <>
      {children.slice(0, listed)}
      {children.length > listed && (
        <Button size="small" onClick={() => setListed(listed + 4 * size)}>
          Show more
        </Button>
      )}
    </>
  );
}

import { KIND_NAMES, TEXT_KINDS } from '@shared/kinds';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { plural } from '../../ui/format';
import { KindsSheet } from './KindsSheet';
import { useKinds } from './useKinds';

export function KindsCard({ root }: { root: string }): ReactNode {
  const { value: files, error } = useKinds(root);
  const [isOpen, setOpen] = useState(false);
  return (
    <Card
      title="Kinds of text"
      aside={
        <Button variant="ghost" size="small" disabled={!files} onClick={() => setOpen(true)}>
          See and correct
          <ChevronRight />
        </Button>
      }
    >
      {error && <p className="muted">{error}</p>}
      <dl className="kinds-counts">
        {TEXT_KINDS.map((kind) => (
          <div key={kind}>
            <dt>{KIND_NAMES[kind]}</dt>
            <dd className="muted">{files ? plural(files.filter((file) => file.kind === kind).length, 'file') : '–'}</dd>
          </div>
        ))}
      </dl>
      {isOpen && files && <KindsSheet root={root} files={files} onClose={() => setOpen(false)} />}
    </Card>
  );
}

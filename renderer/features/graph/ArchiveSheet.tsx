import type { ClusterDetail, ClusterPart } from '@shared/graph';
import { Archive } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { changeMemory } from '../by-hand/changeMemory';
import type { Cluster, Model } from './model';

interface ArchiveSheetProps {
  model: Model;
  cluster: Cluster;
  detail: ClusterDetail;
  onClose: () => void;
}

const sizeOf = (parts: ClusterPart[]): number => parts.reduce((sum, { memories }) => sum + memories.length, 0);
const keyOf = ({ memories }: ClusterPart): string => memories.join();

export function summaryOf(parts: ClusterPart[]): string {
  const [first, ...others] = new Set(parts.map(({ path }) => path));
  return `${plural(sizeOf(parts), 'memory', 'memories')} from ${others.length ? plural(others.length + 1, 'file') : first}`;
}

function titleOf({ path, heading, takes }: ClusterPart): string {
  if (takes === 'file') return `All of ${path}`;
  if (takes === 'section') return `The section “${heading}” of ${path}`;
  return heading ? `Lines under “${heading}” in ${path}` : `Lines of ${path}`;
}

/** A cluster can join things that only share words, so each of its parts is shown and can be left out. */
export function ArchiveSheet({ model, cluster, detail: { parts, hasArchive }, onClose }: ArchiveSheetProps): ReactNode {
  // Only what was there to be seen is ticked: a part that the agent changes meanwhile has to be ticked again.
  const [ticked, setTicked] = useState(() => parts.map(keyOf));
  const chosen = parts.filter((part) => ticked.includes(keyOf(part)));
  const staying = cluster.members.length - sizeOf(parts);
  const queue = async (): Promise<void> => {
    onClose();
    await changeMemory(
      'finish',
      chosen.flatMap(({ places }) => places),
    );
  };
  return (
    <Sheet
      title={`Archive “${cluster.name}”`}
      description="This queues one change. You see its diff before anything is written, and can undo it."
      onClose={onClose}
      footer={
        <>
          <p className="grow small muted">
            {staying > 0 &&
              'Journals and instruction files stay as they are. A line that lists a note goes only with that note.'}
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" icon={Archive} disabled={chosen.length === 0} onClick={() => void queue()}>
            Archive {plural(sizeOf(chosen), 'memory', 'memories')}
          </Button>
        </>
      }
    >
      {!hasArchive && (
        <Callout tone="warning">This agent keeps no archive, so these lines are removed. History keeps them.</Callout>
      )}
      <ul className="stack">
        {parts.map((part) => {
          const key = keyOf(part);
          return (
            <li key={key} className="graph-part">
              <Checkbox
                checked={ticked.includes(key)}
                onChange={(isTicked) => setTicked(isTicked ? [...ticked, key] : ticked.filter((each) => each !== key))}
              >
                <strong>{titleOf(part)}</strong>
              </Checkbox>
              <ul className="small muted">
                {part.memories.map((id) => (
                  <li key={id} className="truncate">
                    {model.byId.get(id)?.label}
                  </li>
                ))}
              </ul>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}

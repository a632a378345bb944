import { MEMORY_ACTIONS, type MemoryAction } from '@shared/by-hand';
import { keysOf } from '@shared/commands';
import type { Place } from '@shared/plan';
import { Archive, FolderInput, type LucideIcon, Pencil, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { notify, notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { bare, changeMemory, startEditing, takeChangeBack, useAsking } from './changeMemory';
import { queuedAt } from './queuedAt';
import './by-hand.css';

interface MemoryActionsProps {
  /** Line 0 is a whole file, and a heading's line is its section. Edit is offered for one place only. */
  places: Place[];
  /** Offers E, D, M and F while it is on screen, or in the sheet on top. */
  takesKeys?: boolean | 'in a sheet';
  /** Icons without their words, for a row of a list. */
  isCompact?: boolean;
}

const ACTIONS: Record<MemoryAction, { label: string; icon: LucideIcon; run: (places: Place[]) => void }> = {
  edit: { label: 'Edit', icon: Pencil, run: ([place]) => place && startEditing(place) },
  remove: { label: 'Remove', icon: Trash2, run: (places) => void changeMemory('remove', places) },
  move: { label: 'Move…', icon: FolderInput, run: (move) => useAsking.setState({ asking: { move } }) },
  finish: { label: 'This is finished', icon: Archive, run: (places) => void changeMemory('finish', places) },
};

/** What a person can do with any part of the memory. Each action only queues a change. */
export function MemoryActions({ places: given, takesKeys = false, isCompact = false }: MemoryActionsProps): ReactNode {
  const places = bare(given);
  const root = useWorkspace(({ overview }) => overview?.root ?? '');
  const queued = useReview(({ review }) => review && queuedAt(review.plan, places));
  const isAsking = useAsking(({ asking }) => asking !== null);
  // What can be done differs only by file, and by whether all of it is meant.
  const kinds = [
    ...new Map(
      places.map(({ path, line }) => [`${path} ${Math.sign(line)}`, { path, line: Math.sign(line), endLine: 1 }]),
    ).values(),
  ];
  const { value: abilities } = useCall('abilities', { root, places: kinds });
  const offered = MEMORY_ACTIONS.filter((action) => (action === 'edit' ? places.length === 1 : places.length > 0));
  const isAble = (action: MemoryAction): boolean => abilities?.actions.includes(action) ?? true;
  const run = (action: MemoryAction): void =>
    isAble(action) ? ACTIONS[action].run(places) : notify(abilities?.limit ?? '');
  const keys = takesKeys && !isAsking ? offered : [];
  useCommands(Object.fromEntries(keys.map((action) => [action, () => run(action)])), {
    inSheet: takesKeys === 'in a sheet',
  });

  if (queued)
    return (
      <div className="memory-actions" role="group" aria-label="Change this">
        <span className="small muted truncate" role="status" title={queued.title}>
          Queued{!isCompact && `: ${queued.title}`}
        </span>
        <Button
          size="small"
          variant="ghost"
          icon={Undo2}
          onClick={() => void takeChangeBack(root, queued.id).catch(notifyError)}
        >
          Take back
        </Button>
      </div>
    );
  return (
    <div className="memory-actions" role="group" aria-label="Change this">
      {offered.map((action) => {
        const { label, icon } = ACTIONS[action];
        const [key] = takesKeys ? keysOf(action) : [];
        return (
          <Button
            key={action}
            size="small"
            variant={isCompact ? 'ghost' : 'secondary'}
            icon={icon}
            disabled={!isAble(action)}
            aria-label={label}
            aria-keyshortcuts={key}
            title={isAble(action) ? `${label}${key ? ` (${key})` : ''}` : abilities?.limit}
            onClick={() => run(action)}
          >
            {!isCompact && label}
          </Button>
        );
      })}
    </div>
  );
}

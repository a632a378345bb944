import type { BudgetChoice, MovablePassage } from '@shared/budget';
import { keysOf } from '@shared/commands';
import type { Place } from '@shared/plan';
import { ArrowDownToLine, Anchor } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { Button } from '../../ui/Button';
import { capitalize, plural } from '../../ui/format';
import { MemoryActions } from '../by-hand/MemoryActions';
import type { Choose } from './choose';
import { rangeInWords } from './selection';

interface SelectionBarProps {
  places: Place[];
  /** All of the file's. */
  passages: MovablePassage[];
  choose: Choose;
}

const CHOICES = [
  { choice: 'demote', label: 'Demote', icon: ArrowDownToLine, hint: 'Move to another file, behind a pointer' },
  { choice: 'keep', label: 'Keep', icon: Anchor, hint: 'Leave here, and move something else' },
] as const;

const IMMOVABLE = 'Links, pinned lines and secrets are not demoted';

/** What can be done with the selected lines. */
export function SelectionBar({ places, passages, choose }: SelectionBarProps): ReactNode {
  const touched = passages.filter((each) =>
    places.some(({ line, endLine }) => line <= each.endLine && each.line <= endLine),
  );
  const isChosen = (choice: BudgetChoice): boolean =>
    touched.length > 0 && touched.every((each) => each.choice === choice);
  const toggle = (choice: BudgetChoice): void => choose(touched, isChosen(choice) ? null : choice);
  useCommands({
    demote: touched.length > 0 && (() => toggle('demote')),
    keepHere: touched.length > 0 && (() => toggle('keep')),
  });
  const [first] = places;
  const total = places.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
  const what =
    first && (places.length === 1 ? capitalize(rangeInWords(first.line, first.endLine)) : plural(total, 'line'));
  return (
    <div className="budget-selection row small" role="group" aria-label="Selected lines">
      <span className={what ? 'grow' : 'grow muted'} role="status">
        {what ?? 'Select lines to change them: click or use the arrow keys, with Shift for several.'}
      </span>
      {what &&
        passages.length > 0 &&
        CHOICES.map(({ choice, label, icon, hint }) => {
          const [key] = keysOf(choice === 'keep' ? 'keepHere' : choice);
          return (
            <Button
              key={choice}
              size="small"
              variant={isChosen(choice) ? 'primary' : 'secondary'}
              icon={icon}
              disabled={touched.length === 0}
              aria-pressed={isChosen(choice)}
              aria-keyshortcuts={key}
              title={touched.length > 0 ? `${hint} (${key})` : IMMOVABLE}
              onClick={() => toggle(choice)}
            >
              {label}
            </Button>
          );
        })}
      {what && <MemoryActions places={places} takesKeys />}
    </div>
  );
}

import type { BudgetChoice, LoadedFileView, LoadedLine, MovablePassage } from '@shared/budget';
import { ArrowDownToLine, Check, Pencil, Scissors } from 'lucide-react';
import { Fragment, type KeyboardEvent, type MouseEvent, type ReactNode, type Ref, useEffect } from 'react';
import { useCommands } from '../../commands/handlers';
import { Badge } from '../../ui/Badge';
import { formatNumber } from '../../ui/format';
import { KEY_STEPS } from '../../ui/listKeys';
import type { Choose } from './choose';
import { between, type Gesture, NO_SELECTION, rangeInWords, selected, type Selection, stepped } from './selection';

interface Group {
  line: number;
  endLine: number;
  passage?: MovablePassage;
}

const CHOICES: [BudgetChoice, string][] = [
  ['demote', 'Demote'],
  ['keep', 'Keep'],
];

const idOf = (line: number): string => `budget-line-${line}`;

/** A passage is one group; every other line is a group by itself. */
function groupsOf({ lines, passages }: LoadedFileView): Group[] {
  const starting = new Map(passages.map((passage) => [passage.line, passage]));
  const groups: Group[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const passage = starting.get(line);
    groups.push({ line, endLine: passage?.endLine ?? line, passage });
    line = passage?.endLine ?? line;
  }
  return groups;
}

function Words({ line: { text, cut } }: { line: LoadedLine }): ReactNode {
  return (
    <span role="gridcell" className="budget-words">
      {cut ? text.slice(0, cut[0]) : text}
      {cut && <mark>{text.slice(...cut)}</mark>}
      {cut && text.slice(cut[1])}
    </span>
  );
}

function CutLabel({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="row">
      <p role="gridcell" className="budget-cut-label">
        <Scissors />
        {children}
      </p>
    </div>
  );
}

/** For the mouse. The keyboard has the same in the bar, and so need not tab through every line. */
function Controls({
  passage,
  showsSize,
  choose,
}: {
  passage: MovablePassage;
  showsSize: boolean;
  choose: Choose;
}): ReactNode {
  const { choice, movedBy, size, line, endLine } = passage;
  return (
    <>
      {movedBy && (
        <Badge tone="info" icon={ArrowDownToLine}>
          Moves
        </Badge>
      )}
      {choice === 'demote' && !movedBy && (
        <span title="Its move was rejected, or another change removes these lines.">
          <Badge tone="warning">Not planned</Badge>
        </span>
      )}
      {showsSize && <span className="budget-passage-size muted">{formatNumber(size)}</span>}
      {CHOICES.map(([value, label]) => (
        <button
          key={value}
          type="button"
          tabIndex={-1}
          aria-label={`${label} ${rangeInWords(line, endLine)}`}
          aria-pressed={choice === value}
          onClick={(event) => {
            event.stopPropagation();
            choose([passage], choice === value ? null : value);
          }}
        >
          {choice === value && <Check />}
          {label}
        </button>
      ))}
    </>
  );
}

interface LoadedTextProps {
  ref: Ref<HTMLDivElement>;
  file: LoadedFileView;
  selection: Selection;
  /** The selection's lines, with the sections of its headings. */
  covered: ReadonlySet<number>;
  /** The first lines of the person's own queued changes. */
  changed: ReadonlySet<number>;
  onSelect: (selection: Selection) => void;
  choose: Choose;
}

/** The file line by line, with what is cut off shaded and a choice beside everything that can move. */
export function LoadedText({ ref, file, selection, covered, changed, onSelect, choose }: LoadedTextProps): ReactNode {
  const { lines, cutLabel, path } = file;
  const cursor = selection.cursor <= lines.length ? selection.cursor : 0;
  const [first, last] = [lines.findIndex(({ cut }) => cut) + 1, lines.findLastIndex(({ cut }) => cut) + 1];
  const pick = (line: number, gesture: Gesture): void => {
    if (line > 0) onSelect(selected(lines, selection, line, gesture));
  };
  const move = (steps: number, gesture: Gesture): void => pick(stepped(lines, cursor, steps), gesture);
  useCommands({ next: () => move(1, 'only'), previous: () => move(-1, 'only'), select: () => pick(cursor, 'toggle') });
  useEffect(() => {
    document.getElementById(idOf(cursor))?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];
    if (steps) move(steps, gestureOf(event, 'pass'));
    else if (event.key === ' ' && event.target === event.currentTarget) pick(cursor, 'toggle');
    else if (event.key === 'Escape' && covered.size > 0) onSelect({ ...NO_SELECTION, cursor });
    else return;
    event.preventDefault();
  };

  if (lines.length === 0) return <p className="budget-blank muted">{path} is empty, or could not be read.</p>;
  const rowOf = (number: number, line: LoadedLine, passage?: MovablePassage): ReactNode => (
    <Fragment key={number}>
      {number === first && <CutLabel>{`${cutLabel}: ${rangeInWords(first, last)}`}</CutLabel>}
      <div
        id={idOf(number)}
        role="row"
        aria-selected={covered.has(number)}
        className="budget-line"
        data-cursor={number === cursor || undefined}
        data-cut={line.cut && (line.cut[1] - line.cut[0] < line.text.length ? 'part' : 'whole')}
        data-heading={line.sectionEnd !== undefined || undefined}
        onClick={(event) => pick(number, gestureOf(event, 'toggle'))}
      >
        <span role="rowheader" className="budget-line-number">
          {number}
        </span>
        <Words line={line} />
        {(passage !== undefined || changed.has(number)) && (
          <div role="gridcell" className="budget-controls">
            {changed.has(number) && (
              <Badge tone="info" icon={Pencil}>
                Your change
              </Badge>
            )}
            {passage && <Controls passage={passage} showsSize={file.budget.unit !== 'lines'} choose={choose} />}
          </div>
        )}
      </div>
      {number === last && last < lines.length && <CutLabel>End of the cut</CutLabel>}
    </Fragment>
  );
  return (
    <div
      ref={ref}
      className="budget-text"
      tabIndex={0}
      role="grid"
      aria-label={`Lines of ${path}`}
      aria-multiselectable
      aria-activedescendant={cursor > 0 ? idOf(cursor) : undefined}
      onKeyDown={onKeyDown}
    >
      {groupsOf(file).map(({ line, endLine, passage }) => (
        <div
          key={line}
          role="rowgroup"
          className="budget-passage"
          data-line={line}
          data-moves={passage?.movedBy ? true : undefined}
        >
          {between(line, endLine).map((number) =>
            rowOf(number, lines[number - 1] ?? { text: '' }, number === line ? passage : undefined),
          )}
        </div>
      ))}
    </div>
  );
}

function gestureOf({ shiftKey, ctrlKey, metaKey }: KeyboardEvent | MouseEvent, withMod: Gesture): Gesture {
  if (shiftKey) return 'range';
  return ctrlKey || metaKey ? withMod : 'only';
}

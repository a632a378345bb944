import type { SourceFile } from '@shared/calls/memory';
import type { Place } from '@shared/plan';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useId, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { Badge } from '../../ui/Badge';
import { KEY_STEPS } from '../../ui/listKeys';
import { useAsking } from '../by-hand/changeMemory';
import type { Mark } from './marks';

const LINE_HEIGHT = 24;
const MOST_BADGES = 2;

/** Blank, or the mark between two of Hermes' entries. */
const isSpacer = (line = ''): boolean => /^[\s§]*$/.test(line);

/** From where a selection began to where it is now. Both are 0 while the whole file is meant. */
export interface Selection {
  anchor: number;
  head: number;
}

/** The lines that a selection stands for. A heading alone is its section. */
export function placeOf(path: string, { anchor, head }: Selection, { sections }: SourceFile): Place {
  const [line, endLine] = [Math.min(anchor, head), Math.max(anchor, head)];
  const section = line === endLine && sections.find((each) => each.line === line);
  return { path, line, endLine: section ? section.endLine : endLine };
}

interface LinesProps {
  ref: RefObject<HTMLDivElement | null>;
  file: SourceFile;
  place: Place;
  selection: Selection;
  onSelect: (selection: Selection) => void;
  marks: Mark[];
  inSheet: boolean;
}

/** A file's lines as a list to choose from, with what waits at each. */
export function Lines({ ref, file, place, selection, onSelect, marks, inSheet }: LinesProps): ReactNode {
  const { lines } = file;
  const { anchor, head } = selection;
  const id = useId();
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => ref.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
    useFlushSync: false,
  });
  // What waits at a line opens below the list, and must not hide that line.
  const height = list.scrollRect?.height;
  const isPlaced = useRef(false);
  useEffect(() => {
    if (head > 0) list.scrollToIndex(head - 1, { align: isPlaced.current ? 'auto' : 'center' });
    isPlaced.current = Boolean(height);
  }, [list, head, height]);

  const step = (by: number, extends_ = false): void => {
    let next = Math.max(1, Math.min(lines.length, head + by));
    while (isSpacer(lines[next - 1]) && next > 1 && next < lines.length) next += Math.sign(by);
    onSelect({ anchor: extends_ && anchor > 0 ? anchor : next, head: next });
  };
  const isAsking = useAsking(({ asking }) => asking !== null);
  useCommands(isAsking ? {} : { next: () => step(1), previous: () => step(-1) }, { inSheet });
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    const meansFile = (event.key === 'a' && (event.ctrlKey || event.metaKey)) || (event.key === 'Escape' && !inSheet);
    if (!by && !meansFile) return;
    event.preventDefault();
    if (by) step(by, event.shiftKey);
    else onSelect({ anchor: 0, head: 0 });
  };

  const headings = new Set(file.sections.map(({ line }) => line));
  const fieldsEnd = lines[0] === '---' ? lines.indexOf('---', 1) + 1 : 0;
  const items = list.getVirtualItems();
  return (
    <div
      ref={ref}
      className="memory-lines"
      role="listbox"
      aria-label="Lines"
      aria-multiselectable
      aria-activedescendant={items.some(({ index }) => index + 1 === head) ? `${id}${head}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="presentation" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const line = index + 1;
          const isSelected = place.line <= line && line <= place.endLine;
          const over = marks.filter((mark) => mark.line <= line && line <= mark.endLine);
          const own = [...new Map(over.flatMap((mark) => (mark.line === line ? [[mark.label, mark]] : []))).values()];
          return (
            <div
              key={index}
              ref={list.measureElement}
              id={`${id}${line}`}
              className="memory-line"
              role="option"
              aria-selected={isSelected}
              data-index={index}
              data-heading={headings.has(line) || undefined}
              data-field={line <= fieldsEnd || isSpacer(lines[index]) || undefined}
              data-leaving={over.some(({ isLeaving }) => isLeaving) || undefined}
              style={{ top: start }}
              onClick={({ shiftKey }) => onSelect({ anchor: shiftKey && anchor > 0 ? anchor : line, head: line })}
            >
              <span className="memory-number">{line}</span>
              {isSelected ? <mark>{lines[index]}</mark> : <span>{lines[index]}</span>}
              <span className="memory-badges">
                {own.slice(0, MOST_BADGES).map((mark) => (
                  <Badge key={mark.label} tone={mark.tone}>
                    {mark.label}
                  </Badge>
                ))}
                {own.length > MOST_BADGES && <Badge>+{own.length - MOST_BADGES}</Badge>}
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

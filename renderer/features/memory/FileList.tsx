import type { MemoryFile } from '@shared/calls/memory';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { KEY_STEPS } from '../../ui/listKeys';
import { Path } from '../../ui/Path';
import { shownPath } from '../../ui/shownPath';
import { SearchField } from '../../ui/SearchField';
import { distinct } from './marks';
import { useMarks } from './useMarks';

const [ROW, GROUP] = [28, 30];

interface FileListProps {
  files: MemoryFile[];
  current: string;
  /** `opens` hands the keyboard to the file's lines. */
  onChoose: (path: string, opens: boolean) => void;
}

export function FileList({ files, current, onChoose }: FileListProps): ReactNode {
  const [filter, setFilter] = useState('');
  const shown = files.filter(({ path }) => shownPath(path).toLowerCase().includes(filter.trim().toLowerCase()));
  const opensGroup = (index: number): boolean => shown[index]?.group !== shown[index - 1]?.group;
  const [scroller, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const list = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => `${shown[index]?.path} ${opensGroup(index)}`,
    estimateSize: (index) => ROW + (opensGroup(index) ? GROUP : 0),
    overscan: 20,
    useFlushSync: false,
  });
  const at = shown.findIndex(({ path }) => path === current);
  useEffect(() => {
    if (at >= 0) list.scrollToIndex(at);
  }, [list, at]);
  useCommands({ filter: () => field.current?.select() });
  const marks = useMarks();
  const id = useId();

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    const next = shown[Math.max(0, Math.min(shown.length - 1, at + (by ?? 0)))];
    if (!next || (!by && !['Enter', 'ArrowRight'].includes(event.key)) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChoose(next.path, !by);
  };
  const items = list.getVirtualItems();
  return (
    <div className="memory-files">
      <div className="memory-bar">
        <SearchField
          ref={field}
          label="Filter the files"
          value={filter}
          onChange={setFilter}
          onDone={() => {
            if (at < 0 && shown[0]) onChoose(shown[0].path, false);
            scroller.current?.focus();
          }}
        />
      </div>
      {shown.length === 0 && <p className="memory-problem small muted">No file has that in its name.</p>}
      <div
        ref={scroller}
        className="memory-file-list"
        role="listbox"
        aria-label="Files"
        aria-activedescendant={items.some(({ index }) => index === at) ? `${id}${at}` : undefined}
        hidden={shown.length === 0}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div role="presentation" style={{ height: list.getTotalSize() }}>
          {items.map(({ index, key, start }) => {
            const { path, group } = shown[index] ?? { path: '', group: '' };
            const waiting = distinct(marks.get(path) ?? []).length;
            return (
              <div key={key} role="presentation" className="memory-file" style={{ top: start }}>
                {opensGroup(index) && (
                  <p className="section-title" aria-hidden>
                    {group}
                  </p>
                )}
                <div
                  id={`${id}${index}`}
                  className="row"
                  role="option"
                  aria-selected={path === current}
                  onClick={() => onChoose(path, false)}
                >
                  <span className="grow">
                    <Path path={path} />
                  </span>
                  <span className="visually-hidden">{group}</span>
                  {waiting > 0 && (
                    <span className="small muted">
                      {waiting}
                      <span className="visually-hidden"> marked</span>
                    </span>
                  )}
                </div>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}

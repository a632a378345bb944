import type { MemoryFile } from '@shared/calls/memory';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { VirtualList } from '../../ui/VirtualList';
import { KEY_STEPS, stepped } from '../../ui/listKeys';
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
  const rows = shown.map((file, index) => ({ ...file, opensGroup: file.group !== shown[index - 1]?.group }));
  const [scroller, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const at = shown.findIndex(({ path }) => path === current);
  useCommands({ filter: () => field.current?.select() });
  const marks = useMarks();

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    const next = stepped(shown, at, by ?? 0);
    if (!next || (!by && !['Enter', 'ArrowRight'].includes(event.key)) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChoose(next.path, !by);
  };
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
      <VirtualList
        ref={scroller}
        className="memory-file-list"
        label="Files"
        rows={rows}
        keyOf={({ path }) => path}
        heightOf={({ opensGroup }) => ROW + (opensGroup ? GROUP : 0)}
        current={at}
        onKeyDown={onKeyDown}
      >
        {({ path, group, opensGroup }, id) => {
          const waiting = distinct(marks.get(path) ?? []).length;
          return (
            <div role="presentation" className="memory-file">
              {opensGroup && (
                <p className="section-title" aria-hidden>
                  {group}
                </p>
              )}
              <div
                id={id}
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
        }}
      </VirtualList>
    </div>
  );
}

import type { ReactNode } from 'react';
import { splitPath } from './format';
import { shownPath } from './shownPath';
import './Path.css';

interface PathProps {
  path: string;
  line?: number;
  endLine?: number;
}

/** A path on one line. When room is short the folder gives way first, then the name, and never the line number. */
export function Path({ path, line = 0, endLine = line }: PathProps): ReactNode {
  const { folder, name } = splitPath(shownPath(path));
  const lines = line < 1 ? '' : `:${line}${endLine > line ? `–${endLine}` : ''}`;
  return (
    <span className="path" title={shownPath(path) + lines}>
      <span className="path-folder truncate">{folder}</span>
      <span className="path-name">
        <span className="truncate">{name}</span>
        {lines}
      </span>
    </span>
  );
}

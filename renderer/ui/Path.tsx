import type { ReactNode } from 'react';
import { splitPath } from './format';
import './Path.css';

/** A path on one line. When room is short the folder gives way, so that the name stays readable. */
export function Path({ path }: { path: string }): ReactNode {
  const { folder, name } = splitPath(path);
  return (
    <span className="path" title={path}>
      <span className="path-folder truncate">{folder}</span>
      <span className="path-name truncate">{name}</span>
    </span>
  );
}

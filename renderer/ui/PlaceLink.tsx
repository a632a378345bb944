import type { Place } from '@shared/plan';
import type { ReactNode } from 'react';
import { showSource } from '../state/navigation';
import { Path } from './Path';
import './PlaceLink.css';

/** A place that opens its source line. */
export function PlaceLink({ path, line, endLine }: Place): ReactNode {
  return (
    <button
      type="button"
      className="place-link"
      aria-label={`Open ${path}:${line}`}
      onClick={() => showSource({ path, line, endLine })}
    >
      <Path path={path} line={line} endLine={endLine} />
    </button>
  );
}

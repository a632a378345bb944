import { OWNER } from '@shared/reading';
import type { Place } from '@shared/plan';
import type { ReactNode } from 'react';
import { showSource } from '../../state/navigation';
import { Path } from '../../ui/Path';
import { shownPath } from '../../ui/shownPath';
import './source.css';

/** A place that opens its file, to read or to change. */
export function SourceLink({ place, onOpen }: { place: Place; onOpen?: () => void }): ReactNode {
  const { path, line, endLine } = place;
  if (path === OWNER) return <span className="small muted">Your own word</span>;
  return (
    <button
      type="button"
      className="source-link"
      aria-haspopup="dialog"
      aria-label={`Open ${shownPath(path)}${line ? `:${line}` : ''}`}
      onClick={() => {
        onOpen?.();
        showSource(place);
      }}
    >
      <Path path={path} line={line} endLine={endLine} />
    </button>
  );
}

import type { FileDiff } from '@shared/plan';
import { lazy, type ReactNode, type RefObject, Suspense, useLayoutEffect, useRef, useState } from 'react';
import { Badge } from '../Badge';
import { Path } from '../Path';
import { describeChange } from './fileChange';
import type { Editing } from './MonacoDiff';
import './diff.css';

const MonacoDiff = lazy(() => import('./MonacoDiff'));

function useHasBeenSeen(ref: RefObject<HTMLElement | null>): boolean {
  const [seen, setSeen] = useState(false);
  useLayoutEffect(() => {
    if (seen || !ref.current) return;
    // An observer would tell only after a frame has been drawn without the editor.
    const { top, bottom } = ref.current.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) {
      setSeen(true);
      return;
    }
    const observer = new IntersectionObserver((entries) => setSeen(entries.some((entry) => entry.isIntersecting)));
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, seen]);
  return seen;
}

/** One file's change. Its editor is made only once it is scrolled to, since a proposal may touch dozens of files. */
export function FileDiffView({ diff, editing }: { diff: FileDiff; editing?: Editing }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const seen = useHasBeenSeen(ref);
  const { path, movedFrom, label, icon: Icon, tone } = describeChange(diff);
  const placeholder = <div className="diff-editor" aria-busy />;
  return (
    <figure ref={ref} className="file-diff" data-editing={Boolean(editing)} aria-label={`${label}: ${path}`}>
      <figcaption>
        <Icon data-tone={tone} />
        <div className="grow">
          <Path path={path} />
          {movedFrom && (
            <p className="small muted truncate" title={movedFrom}>
              from {movedFrom}
            </p>
          )}
        </div>
        {editing ? <Badge tone="info">Editing</Badge> : <Badge tone={tone}>{label}</Badge>}
      </figcaption>
      {diff.before !== diff.after && (
        <Suspense fallback={placeholder}>
          {seen || editing ? (
            <MonacoDiff before={diff.before} after={diff.after} label={path} editing={editing} />
          ) : (
            placeholder
          )}
        </Suspense>
      )}
    </figure>
  );
}

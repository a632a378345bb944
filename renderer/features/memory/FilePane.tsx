import type { SourceFile } from '@shared/calls/memory';
import type { Place } from '@shared/plan';
import { FolderOpen, History } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { desktop } from '../../state/bridge';
import { showSource } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { Spinner } from '../../ui/Spinner';
import { showTrail } from '../history/trail';
import { SourceKind } from '../kinds/SourceKind';
import { Lines, placeOf, type Selection } from './Lines';
import { distinct, type Mark, overlaps, overruledMark } from './marks';
import { MemoryActions } from '../by-hand/MemoryActions';
import { useMarks } from './useMarks';
import './memory.css';

interface FilePaneProps {
  root: string;
  /** The lines that are selected at first. */
  start: Place;
  inSheet?: boolean;
  takesFocus?: boolean;
}

function describe({ line, endLine }: Place, { sections }: SourceFile): string {
  if (line < 1) return 'The whole file';
  if (sections.some((each) => each.line === line && each.endLine === endLine))
    return `Section, lines ${line}–${endLine}`;
  return endLine > line ? `Lines ${line}–${endLine}` : `Line ${line}`;
}

function Waiting({ marks }: { marks: Mark[] }): ReactNode {
  const open = (mark: Mark): void => {
    showSource(null);
    mark.open();
  };
  return (
    <ul className="memory-waiting small" aria-label="At these lines">
      {marks.map((mark) => (
        <li key={mark.id}>
          <Badge tone={mark.tone}>{mark.label}</Badge>
          <span className="grow">{mark.detail}</span>
          <LinkButton aria-label={`Show: ${mark.detail}`} onClick={() => open(mark)}>
            Show
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}

/** The selection follows its line when the agent writes above it, so that a key acts on what the person sees. */
function followed(selection: Selection, before: string[], after: string[]): Selection {
  const { anchor, head } = selection;
  const text = before[head - 1];
  if (head === 0 || after[head - 1] === text) return selection;
  const same = after.flatMap((line, index) => (line === text ? index + 1 - head : []));
  const [shift] = same.sort((a, b) => Math.abs(a) - Math.abs(b));
  const within = (line: number): number => Math.max(1, Math.min(after.length, line + (shift ?? 0)));
  return { anchor: within(anchor), head: within(head) };
}

/** One file to read and to change, on the Memory screen or above whatever cited it. */
export function FilePane({ root, start, inSheet = false, takesFocus = inSheet }: FilePaneProps): ReactNode {
  const { path } = start;
  const [reveal, setReveal] = useState(false);
  const scanned = useReview(({ review }) => review?.plan.now);
  const { value: file, error } = useCall('readSource', { root, path, reveal }, scanned);
  const [selection, select] = useState<Selection>({ anchor: start.endLine, head: start.line });
  const [seen, setSeen] = useState(file);
  if (file && file !== seen) {
    setSeen(file);
    if (seen) select(followed(selection, seen.lines, file.lines));
  }
  const marks = [...(useMarks().get(path) ?? []), ...(file?.overruled.map(overruledMark) ?? [])];
  const list = useRef<HTMLDivElement>(null);
  const isLoaded = file !== undefined;
  useEffect(() => {
    if (isLoaded && takesFocus) list.current?.focus();
  }, [isLoaded, takesFocus]);

  if (error)
    return (
      <div className="memory-problem">
        <Callout tone="danger" title="The file cannot be shown">
          {error}
        </Callout>
      </div>
    );
  if (!file)
    return (
      <p className="memory-pane memory-loading muted" aria-busy>
        <Spinner />
        Reading…
      </p>
    );
  const place = placeOf(path, selection, file);
  const waiting = distinct(marks.filter((mark) => overlaps(mark, place)));
  const follow = (): void => {
    showSource(null);
    showTrail(place);
  };
  return (
    <section className="memory-pane" aria-label="Source">
      <div className="memory-bar">
        <span className="small muted memory-selection">{describe(place, file)}</span>
        <MemoryActions places={[place]} takesKeys={inSheet ? 'in a sheet' : true} />
      </div>
      <Lines ref={list} {...{ file, place, selection, marks, inSheet }} onSelect={select} />
      {waiting.length > 0 && <Waiting marks={waiting} />}
      <div className="memory-bar">
        <div className="row grow">
          <SourceKind root={root} path={path} />
          {(reveal || file.hasSecrets) && (
            <Checkbox checked={reveal} onChange={setReveal}>
              Show secrets
            </Checkbox>
          )}
        </div>
        {place.line > 0 && (
          <>
            <Button size="small" variant="ghost" onClick={() => select({ anchor: 0, head: 0 })}>
              Select the file
            </Button>
            <Button size="small" variant="ghost" icon={History} onClick={follow}>
              Follow this fact
            </Button>
          </>
        )}
        <Button
          size="small"
          variant="ghost"
          icon={FolderOpen}
          onClick={() => void desktop().reveal(`${root}/${path}`).catch(notifyError)}
        >
          Show in folder
        </Button>
      </div>
    </section>
  );
}

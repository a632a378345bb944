import type { Place } from '@shared/plan';
import { useVirtualizer } from '@tanstack/react-virtual';
import { FolderOpen, History } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { desktop } from '../../state/bridge';
import { showSource, useNavigation } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { Sheet } from '../../ui/Sheet';
import { Spinner } from '../../ui/Spinner';
import { shownPath } from '../../ui/shownPath';
import { showTrail } from '../history/trail';
import { SourceKind } from '../kinds/SourceKind';
import './source.css';

const LINE_HEIGHT = 20;

function Lines({ lines, place }: { lines: string[]; place: Place }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
    useFlushSync: false,
  });
  useEffect(() => {
    list.scrollToIndex(Math.max(0, place.line - 1), { align: 'center' });
    scroller.current?.focus();
  }, [list, place.line]);
  return (
    <div ref={scroller} className="source-lines" role="region" aria-label="Source" tabIndex={0}>
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const cited = index + 1 >= place.line && index + 1 <= place.endLine;
          return (
            <div
              key={index}
              ref={list.measureElement}
              className="source-line"
              data-index={index}
              data-cited={cited}
              style={{ top: start }}
            >
              <span className="source-number">{index + 1}</span>
              {cited ? <mark>{lines[index]}</mark> : <span>{lines[index]}</span>}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function describe({ line, endLine }: Place): string {
  if (line < 1) return 'The whole file, as it was last checked';
  return endLine > line ? `Lines ${line}–${endLine}` : `Line ${line}`;
}

function SourceSheet({ root, place }: { root: string; place: Place }): ReactNode {
  const [reveal, setReveal] = useState(false);
  const [opener] = useState(document.activeElement);
  const { value: file, error } = useCall('readSource', { root, path: place.path, reveal });
  const close = (): void => {
    showSource(null);
    requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus());
  };
  const follow = (): void => {
    showSource(null);
    showTrail(place);
  };
  return (
    <Sheet
      title={shownPath(place.path)}
      description={describe(place)}
      onClose={close}
      footer={
        <>
          <div className="row grow">
            <SourceKind root={root} path={place.path} />
            {(reveal || file?.hasSecrets) && (
              <Checkbox checked={reveal} onChange={setReveal}>
                Show secrets
              </Checkbox>
            )}
          </div>
          {place.line > 0 && (
            <Button icon={History} onClick={follow}>
              Follow this fact
            </Button>
          )}
          <Button icon={FolderOpen} onClick={() => void desktop().reveal(`${root}/${place.path}`).catch(notifyError)}>
            Show in folder
          </Button>
          <Button onClick={close}>Done</Button>
        </>
      }
    >
      {error && (
        <Callout tone="danger" title="The file cannot be shown">
          {error}
        </Callout>
      )}
      {file && <Lines lines={file.lines} place={place} />}
      {!file && !error && (
        <p className="source-lines source-waiting row muted" aria-busy>
          <Spinner />
          Reading…
        </p>
      )}
    </Sheet>
  );
}

/** The file behind a piece of evidence, above whatever screen or sheet cited it. */
export function SourceViewer(): ReactNode {
  const place = useNavigation((state) => state.source);
  const root = useWorkspace((state) => state.overview?.root);
  return place && root && <SourceSheet key={place.path} root={root} place={place} />;
}

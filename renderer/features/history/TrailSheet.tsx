import type { PastQuote, TrailStep } from '@shared/history';
import {
  ArrowUpToLine,
  Eye,
  FileOutput,
  type LucideIcon,
  Merge,
  NotebookPen,
  PencilLine,
  Plus,
  Replace,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { capitalize, formatDay, formatMoment } from '../../ui/format';
import { Path } from '../../ui/Path';
import { Sheet } from '../../ui/Sheet';
import { Spinner } from '../../ui/Spinner';
import { SourceLink } from '../source/SourceLink';
import { showEntry } from './state';
import { closeTrail, type Fact, useTrail } from './trail';
import './history.css';

const ICONS: Record<TrailStep['kind'], LucideIcon> = {
  written: Plus,
  reworded: Replace,
  merged: Merge,
  corrected: PencilLine,
  moved: FileOutput,
  distilled: ArrowUpToLine,
  journal: NotebookPen,
  seen: Eye,
};

function Quoted({ label, quote }: { label?: string; quote: PastQuote }): ReactNode {
  return (
    <figure className="trail-quote">
      <blockquote>{quote.text}</blockquote>
      <figcaption className="row small muted">
        {label}
        {quote.now ? (
          <SourceLink place={quote.now} onOpen={closeTrail} />
        ) : (
          <Path path={quote.path} line={quote.line} endLine={quote.endLine} />
        )}
        {!quote.now && '(deleted since)'}
        {quote.now && quote.now.path !== quote.path && `(then ${quote.path})`}
      </figcaption>
    </figure>
  );
}

function Step({ step: { kind, at, title, entry, quote, from } }: { step: TrailStep }): ReactNode {
  const Icon = ICONS[kind];
  const when = at && (kind === 'journal' ? formatDay(at) : formatMoment(at));
  const open = (id: string): void => {
    closeTrail();
    showEntry(id);
  };
  return (
    <li>
      <Icon data-tone="info" role="img" aria-label={capitalize(kind)} />
      <div className="grow history-section">
        <div>
          <h3>{title}</h3>
          <p className="row small muted">
            {when}
            {entry && <LinkButton onClick={() => open(entry)}>Show on the timeline</LinkButton>}
          </p>
        </div>
        <Quoted quote={quote} />
        {from.map((source, index) => (
          <Quoted key={index} label="From" quote={source} />
        ))}
      </div>
    </li>
  );
}

function FactTrail({ root, place: { path, line, text } }: { root: string; place: Fact }): ReactNode {
  const { value: trail, error } = useCall('trail', { root, path, text, line: Math.max(1, line) });
  return (
    <Sheet
      title="Trail of a fact"
      description={`How ${path}:${Math.max(1, line)} came to be, latest step first`}
      onClose={closeTrail}
      footer={<Button onClick={closeTrail}>Done</Button>}
    >
      {error && (
        <Callout tone="warning" title="There is no trail to show">
          {error}
        </Callout>
      )}
      {!trail && !error && (
        <p className="row muted" aria-busy>
          <Spinner />
          Following it back…
        </p>
      )}
      {trail?.steps.length === 0 && <Callout tone="neutral">Winnow has no record of how this line came to be.</Callout>}
      {trail && trail.steps.length > 0 && (
        <ol className="trail" aria-label="Steps" tabIndex={0}>
          {trail.steps.map((step, index) => (
            <Step key={index} step={step} />
          ))}
        </ol>
      )}
    </Sheet>
  );
}

export function TrailSheet(): ReactNode {
  const place = useTrail((state) => state.place);
  const root = useWorkspace((state) => state.overview?.root);
  return place && root && <FactTrail root={root} place={place} />;
}

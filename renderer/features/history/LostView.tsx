import { ArchiveRestore, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRuns } from '../../state/run-status';
import { useCall } from '../../state/useCall';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { DiffStack } from '../../ui/diff/DiffStack';
import { EmptyState } from '../../ui/EmptyState';
import { formatBytes } from '../../ui/format';
import { Browser } from './Browser';
import { Detail } from './Detail';
import { isLine, type Loss, type Row } from './rows';
import { offerRestore, restore, showEntry } from './state';

function LossDetail({ root, row }: { root: string; row: Row<Loss> }): ReactNode {
  const loss = row.item;
  const writing = useRuns((state) => state.writing);
  const { path, version } = loss;
  const target = { path, version, line: isLine(loss) ? loss.line : undefined };
  const { value: preview, error } = useCall('restorePreview', { root, ...target }, loss);
  const actions = (
    <Button
      variant="primary"
      icon={ArchiveRestore}
      busy={writing}
      disabled={!preview?.diffs.length}
      onClick={() => void restore([target])}
    >
      Restore this {row.kind}
    </Button>
  );
  return (
    <Detail label="Loss" row={row} actions={actions}>
      <header>
        <h2>{loss.path}</h2>
        <p className="proposal-reason">
          {isLine(loss) ? `Was line ${loss.line}` : formatBytes(loss.bytes)} · removed{' '}
          {loss.by === 'run' ? 'by a run that you approved' : 'outside Winnow'} ·{' '}
          <LinkButton onClick={() => showEntry(loss.entry)}>Show on the timeline</LinkButton>
        </p>
      </header>
      {isLine(loss) && (
        <ul className="evidence">
          <li>
            <blockquote className="lost-text" data-part={loss.part}>
              {loss.text}
            </blockquote>
          </li>
          {loss.replacedBy && (
            <li>
              <p className="small muted">Written in its place</p>
              <blockquote>{loss.replacedBy}</blockquote>
            </li>
          )}
        </ul>
      )}
      {isLine(loss) && (
        <div className="row">
          <Button
            size="small"
            aria-haspopup="dialog"
            onClick={() => offerRestore([{ path, scope: 'missing', ...(loss.by === 'run' && { version }) }])}
          >
            Put back all that is missing
          </Button>
          <Button
            size="small"
            aria-haspopup="dialog"
            onClick={() => offerRestore([{ path, version, scope: 'version' }])}
          >
            Restore this version
          </Button>
        </div>
      )}
      {preview?.note && <Callout tone="info">{preview.note}</Callout>}
      <section aria-label="Preview" className="history-section">
        <h3 className="section-title">What Restore writes. It only adds, and can be undone.</h3>
        <DiffStack diffs={preview?.diffs} error={error} whenEmpty="This text is there already." />
      </section>
    </Detail>
  );
}

export function LostView({ root, losses }: { root: string; losses: Row<Loss>[] }): ReactNode {
  if (losses.length === 0)
    return (
      <EmptyState icon={<CircleCheck data-tone="success" />} title="Nothing is lost">
        When a file or a line that Winnow has seen disappears, it is listed here, ready to be restored.
      </EmptyState>
    );
  return <Browser rows={losses}>{(row) => <LossDetail key={row.key} root={root} row={row} />}</Browser>;
}

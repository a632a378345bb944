import { ArchiveRestore } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRuns } from '../../state/run-status';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format';
import { isLine, type Loss, type Row } from './rows';
import { ShortList } from './ShortList';
import { offerRestore, restore, showLoss } from './state';

/** What went in one entry and has not come back. */
export function EntryLosses({ losses }: { losses: Row<Loss>[] }): ReactNode {
  const writing = useRuns((state) => state.writing);
  const files = losses.map(({ item }) => item).filter((loss) => !isLine(loss));
  const missing = losses.flatMap(({ item }) => (isLine(item) && !item.replacedBy ? item : []));
  const inFiles = new Map(missing.map(({ path, version }) => [path, { path, version, scope: 'missing' as const }]));
  const targets = [...inFiles.values(), ...files.map(({ path, version }) => ({ path, version }))];
  const restoreAll =
    missing.length > 0 ? (
      <Button size="small" icon={ArchiveRestore} aria-haspopup="dialog" onClick={() => offerRestore(targets)}>
        Put back all that is missing
      </Button>
    ) : (
      files.length > 1 && (
        <Button size="small" icon={ArchiveRestore} busy={writing} onClick={() => void restore(files)}>
          Restore all {plural(files.length, 'file')}
        </Button>
      )
    );
  return (
    <ShortList title="Still missing" items={losses} action={restoreAll}>
      {({ key, item, icon: Icon, label, title, caption }) => (
        <li key={key}>
          <Icon data-tone="danger" role="img" aria-label={label} />
          <button
            type="button"
            className="grow history-pick"
            title={`Preview the restore of ${item.path}`}
            onClick={() => showLoss(key)}
          >
            <span className="truncate">{title}</span>
            <span className="small muted truncate">{caption}</span>
          </button>
          <Button size="small" aria-label={`Restore ${title}`} disabled={writing} onClick={() => void restore([item])}>
            Restore
          </Button>
        </li>
      )}
    </ShortList>
  );
}

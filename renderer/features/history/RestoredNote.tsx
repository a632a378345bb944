import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { undo } from '../../state/runs';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';
import { dismissRestored, type Restored } from './state';

function headline({ files }: Restored): string {
  if (files.length === 0) return 'Nothing was restored';
  return files.length === 1 ? `Restored to ${files.join()}` : `Restored ${plural(files.length, 'file')}`;
}

export function RestoredNote({ restored }: { restored: Restored }): ReactNode {
  const { runs, files, problems } = restored;
  const [run] = runs.length === 1 ? runs : [];
  const actions = (
    <div className="row">
      {run && (
        <Button size="small" icon={Undo2} onClick={() => void undo(run)}>
          Undo
        </Button>
      )}
      <Button size="small" variant="ghost" icon={X} aria-label="Dismiss" onClick={dismissRestored} />
    </div>
  );
  const tone = problems.length > 0 ? 'danger' : files.length > 0 ? 'success' : 'neutral';
  return (
    <div className="history-note" role="status">
      <Callout tone={tone} title={headline(restored)} action={actions}>
        {[...new Set(problems)].join(' ')}
      </Callout>
    </div>
  );
}

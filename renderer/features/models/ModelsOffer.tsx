import { Download, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelInstall, declineModels, installModels, useModels } from '../../state/models';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { formatBytes } from '../../ui/format';
import './models.css';

export function ModelsDownload(): ReactNode {
  const progress = useModels((state) => state.progress);
  if (!progress) return null;
  const { done, total } = progress;
  return (
    <Callout
      tone="info"
      icon={Download}
      title="Installing the models"
      action={<Button onClick={cancelInstall}>Cancel</Button>}
    >
      <progress className="models-progress" aria-label="Models" value={total ? done : undefined} max={total || 1} />
      {total > 0 && `${formatBytes(done)} of ${formatBytes(total)}. `}You can go on working meanwhile.
    </Callout>
  );
}

/** Shown until the models are installed or declined. */
export function ModelsOffer(): ReactNode {
  const { status, progress, error, declined } = useModels();
  if (progress) return <ModelsDownload />;
  if (declined || (status?.state !== 'missing' && status?.state !== 'damaged')) return null;
  const size = formatBytes(status.models.reduce((sum, { bytes }) => sum + bytes, 0));
  const problem = error ?? status.problem;
  return (
    <Callout
      tone={problem ? 'warning' : 'neutral'}
      icon={problem ? undefined : Sparkles}
      title={problem ? 'The models are not ready' : 'Find more with local models'}
      action={
        <div className="row">
          <Button variant="ghost" onClick={declineModels}>
            Not now
          </Button>
          <Button onClick={() => void installModels()}>{problem ? 'Try again' : 'Download'}</Button>
        </div>
      }
    >
      {problem ??
        `They find reworded duplicates and related memories. One download of ${size}; your memory stays on this machine.`}
    </Callout>
  );
}

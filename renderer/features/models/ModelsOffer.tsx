import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelInstall, installModels, useModels } from '../../state/models';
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

/** Speaks up only about models that the person has asked for in Settings. */
export function ModelsOffer(): ReactNode {
  const { status, progress, error } = useModels();
  if (progress) return <ModelsDownload />;
  if (status?.state !== 'damaged') return null;
  return (
    <Callout
      tone="warning"
      title="The models are not ready"
      action={<Button onClick={() => void installModels()}>Try again</Button>}
    >
      {error ?? status.problem}
    </Callout>
  );
}

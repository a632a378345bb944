import type { ModelsStatus } from '@shared/models';
import { Download, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { desktop } from '../../state/bridge';
import { installModels, loadModelsStatus, useModels } from '../../state/models';
import { notifyError } from '../../state/notices';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Card } from '../../ui/Card';
import { capitalize, formatBytes } from '../../ui/format';
import { Path } from '../../ui/Path';
import { ModelsDownload } from './ModelsOffer';

const BADGES: Record<ModelsStatus['state'], ReactNode> = {
  missing: <Badge>Not installed</Badge>,
  installing: <Badge tone="info">Installing</Badge>,
  ready: <Badge tone="success">Ready</Badge>,
  damaged: <Badge tone="warning">Damaged</Badge>,
  unsupported: <Badge tone="warning">Cannot run here</Badge>,
};

async function installFromFolder(): Promise<void> {
  const folder = await desktop().chooseFolder('Choose the folder that holds the models');
  if (folder) await installModels(folder);
}

export function ModelsSection(): ReactNode {
  const { status, progress, error } = useModels();
  useEffect(() => {
    loadModelsStatus().catch(notifyError);
  }, []);
  if (!status) return null;
  const problem = error ?? status.problem;
  return (
    <Card title="Local models" aside={BADGES[progress ? 'installing' : status.state]}>
      <p className="muted">They find reworded duplicates and link related memories, all on this machine.</p>
      {status.models.map(({ name, purpose, bytes }) => (
        <div key={name} className="row">
          <div className="grow">
            {name}
            <p className="small muted">{capitalize(purpose)}</p>
          </div>
          <span className="muted">{formatBytes(bytes)}</span>
        </div>
      ))}
      <ModelsDownload />
      {problem && <Callout tone="warning">{problem}</Callout>}
      <div className="row">
        <span className="row grow small muted">
          <Path path={status.folder} />
        </span>
        {!progress && status.state !== 'ready' && status.state !== 'unsupported' && (
          <>
            <Button icon={FolderOpen} onClick={() => void installFromFolder().catch(notifyError)}>
              From a folder…
            </Button>
            <Button icon={Download} onClick={() => void installModels()}>
              Download
            </Button>
          </>
        )}
      </div>
    </Card>
  );
}

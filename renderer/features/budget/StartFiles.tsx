import { loadsAtStart, type StartFile } from '@shared/budget';
import type { ReactNode } from 'react';
import { Card } from '../../ui/Card';
import { formatBytes } from '../../ui/format';
import { SourceLink } from '../source/SourceLink';

const LOADS: Record<StartFile['loads'], string> = {
  whole: '',
  part: 'Only in part.',
  'on-demand': 'On demand.',
  no: 'Not loaded.',
};

/** Every file that costs the agent room before a conversation's first word, in the order of loading. */
export function StartFiles({ files }: { files: StartFile[] }): ReactNode {
  const total = files.filter(loadsAtStart).reduce((sum, { bytes }) => sum + bytes, 0);
  return (
    <Card title="Loaded at the start" aside={<span className="muted small">{formatBytes(total)}</span>}>
      <ul className="budget-start small">
        {files.map((file) => (
          <li key={file.path}>
            <div className="row">
              <span className="grow">
                <SourceLink place={{ path: file.path, line: 0, endLine: 0 }} />
              </span>
              <span className="muted">{loadsAtStart(file) ? formatBytes(file.bytes) : '–'}</span>
            </div>
            {(file.note ?? LOADS[file.loads]) && <p className="muted">{file.note ?? LOADS[file.loads]}</p>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

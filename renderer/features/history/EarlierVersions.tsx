import type { FileChange } from '@shared/history';
import { FileClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { ShortList } from './ShortList';
import { offerRestore } from './state';

/** The files that an entry edited, as they were before it. */
export function EarlierVersions({ files }: { files: FileChange[] }): ReactNode {
  return (
    <ShortList title="Before this change" items={files.filter(({ version }) => version)}>
      {({ path, version }) => (
        <li key={path}>
          <FileClock data-tone="neutral" aria-hidden />
          <span className="grow truncate">{path}</span>
          <Button
            size="small"
            aria-haspopup="dialog"
            aria-label={`Restore this version of ${path}`}
            onClick={() => offerRestore([{ path, version, scope: 'version' }])}
          >
            Restore this version
          </Button>
        </li>
      )}
    </ShortList>
  );
}

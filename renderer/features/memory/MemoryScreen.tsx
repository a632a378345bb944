import type { Review } from '@shared/review';
import { FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useUnsaved } from '../../state/drafts';
import { showFile, useNavigation } from '../../state/navigation';
import { useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { shownPath } from '../../ui/shownPath';
import { Unsaved } from '../editing/Unsaved';
import { DecisionBar } from '../review/DecisionBar';
import { NoPlan } from '../review/NoPlan';
import { useAsking } from '../by-hand/changeMemory';
import { FileList } from './FileList';
import { FilePane } from './FilePane';
import './memory.css';

function Memory({ review }: { review: Review }): ReactNode {
  const { root, now } = review.plan;
  const { value: files, error } = useCall('memoryFiles', { root }, now);
  const wanted = useNavigation((state) => state.file);
  const [openings, setOpenings] = useState(0);
  const path = (files?.find((file) => file.path === wanted) ?? files?.[0])?.path;
  const isAsking = useAsking(({ asking }) => asking !== null);
  const drafts = useUnsaved().filter((draft) => draft.type === 'lines' && draft.root === root && !isAsking);
  const choose = (chosen: string, opens: boolean): void => {
    showFile(chosen);
    setOpenings(opens ? openings + 1 : 0);
  };
  return (
    <Page
      title="Memory"
      summary={path !== undefined && <span className="truncate">{shownPath(path)}</span>}
      actions={<span className="small muted">J, K move · Shift selects · E, D, M, F change</span>}
    >
      {drafts.length > 0 && (
        <div className="stranded">
          <Unsaved title="What you were writing is kept, but not queued yet" drafts={drafts} />
        </div>
      )}
      {files && path !== undefined ? (
        <div className="memory-screen">
          <FileList files={files} current={path} onChoose={choose} />
          <FilePane
            key={`${path} ${openings}`}
            root={root}
            start={{ path, line: 0, endLine: 0 }}
            takesFocus={openings > 0}
          />
        </div>
      ) : (
        <div className="page-scroll">
          {(files ?? error) && (
            <EmptyState icon={<FileText />} title={error ? 'The files cannot be listed' : 'No memory yet'}>
              {error ?? 'Files show here once the agent has written some.'}
            </EmptyState>
          )}
        </div>
      )}
      <DecisionBar review={review} />
    </Page>
  );
}

export function MemoryScreen(): ReactNode {
  const review = useReview((state) => state.review);
  if (review) return <Memory review={review} />;
  return (
    <Page title="Memory">
      <NoPlan />
    </Page>
  );
}

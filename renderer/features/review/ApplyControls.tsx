import type { Outcome, Review } from '@shared/review';
import type { ReactNode } from 'react';
import { useReview } from '../../state/review';
import { apply, useRuns } from '../../state/runs';
import { canApply } from '../../state/selectors';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { useCommitChoice } from '../settings/useCommitChoice';

export function applyLabel({ applied, files, remembered }: Outcome): string {
  if (applied.length > 0) return `Apply ${plural(applied.length, 'change')} to ${plural(files.length, 'file')}`;
  return remembered > 0 ? `Remember ${plural(remembered, 'decision')}` : 'Nothing to apply yet';
}

interface ApplyControlsProps {
  review: Review;
  disabled?: boolean;
  /** Other actions, shown before Apply. */
  children: ReactNode;
}

/** The one button that writes. */
export function ApplyControls({ review, disabled, children }: ApplyControlsProps): ReactNode {
  const [commit, setCommit] = useCommitChoice();
  const inGit = useWorkspace((state) => state.overview?.inGit);
  const deciding = useReview((state) => state.deciding > 0);
  const writing = useRuns((state) => state.writing);
  return (
    <>
      <div className="row grow">
        {inGit && (
          <Checkbox checked={commit} disabled={writing} onChange={setCommit}>
            Commit to git
          </Checkbox>
        )}
      </div>
      {children}
      <Button
        variant="primary"
        busy={writing}
        disabled={disabled || deciding || !canApply(review)}
        onClick={() => void apply(commit)}
      >
        {applyLabel(review.outcome)}
      </Button>
    </>
  );
}

import type { Outcome, Review } from '@shared/review';
import type { ReactNode } from 'react';
import { isInPlan, useUnsaved } from '../../state/drafts';
import { useReview } from '../../state/review';
import { useRuns } from '../../state/run-status';
import { apply } from '../../state/runs';
import { canApply } from '../../state/selectors';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { Unsaved } from '../editing/Unsaved';
import { useCommitChoice } from './useCommitChoice';
import { GuardWarning } from './GuardWarning';
import './hand-over.css';

export function applyLabel({ applied, files, remembered }: Outcome): string {
  if (applied.length > 0) return `Apply ${plural(applied.length, 'change')} to ${plural(files.length, 'file')}`;
  return remembered > 0 ? `Remember ${plural(remembered, 'decision')}` : 'Nothing to apply yet';
}

/** The outcome without what already waits for the agent. */
export function notHandedOver({ outcome, plan }: Review): Outcome {
  const handed = new Set(outcome.handedOver);
  if (handed.size === 0) return outcome;
  const applied = new Set(outcome.applied.filter((id) => !handed.has(id)));
  const files = new Set(plan.proposals.flatMap((proposal) => (applied.has(proposal.id) ? proposal.files : [])));
  return { ...outcome, applied: [...applied], files: [...files] };
}

interface ApplyControlsProps {
  review: Review;
  disabled?: boolean;
  /** Other actions, shown before Apply. */
  children: ReactNode;
}

/** The buttons that write. */
export function ApplyControls({ review, disabled, children }: ApplyControlsProps): ReactNode {
  const [commit, setCommit] = useCommitChoice();
  const inGit = useWorkspace((state) => state.overview?.inGit);
  const deciding = useReview((state) => state.deciding > 0);
  const writing = useRuns((state) => state.writing);
  const { guarded, outdated } = review.outcome;
  const unsaved = useUnsaved().filter((draft) => isInPlan(draft, review.plan));
  const isOff = disabled || unsaved.length > 0 || deciding || !canApply(review);
  return (
    <>
      {unsaved.length > 0 && (
        <div className="unsaved-warning">
          <Unsaved title="Save or discard what you wrote before you apply" drafts={unsaved} />
        </div>
      )}
      {guarded.length > 0 && (
        <div className="guard-warning">
          <GuardWarning files={guarded} outdated={outdated} title="Let the agent write these changes">
            Hand to agent gives you a patch to send it, and applies the independent changes now.
          </GuardWarning>
        </div>
      )}
      <div className="row grow">
        {inGit && (
          <Checkbox checked={commit} disabled={writing} onChange={setCommit}>
            Commit to git
          </Checkbox>
        )}
      </div>
      {children}
      {guarded.length > 0 && (
        <Button disabled={isOff || writing} onClick={() => void apply(commit, true)}>
          Write directly
        </Button>
      )}
      <Button variant="primary" busy={writing} disabled={isOff} onClick={() => void apply(commit)}>
        {guarded.length > 0 ? 'Hand to agent' : applyLabel(review.outcome)}
      </Button>
    </>
  );
}

import type { Place } from '@shared/plan';
import { type ReactNode, useState } from 'react';
import { call } from '../../state/bridge';
import { showProposal } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { showReview, useReview } from '../../state/review';

import { useCall } from '../../state/useCall';
import { isOpen } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { shownPath } from '../../ui/shownPath';

interface LineEditorProps {
  root: string;
  place: Place;
  /** Why the line should change, for the proposal. */
  reason: string;
}

/** Rewords or removes one line. The change waits in Review, approved, as any other does. */
export function LineEditor({ root, place: { path, line }, reason }: LineEditorProps): ReactNode {
  const { value: file, error } = useCall('readSource', { root, path });
  const [typed, setTyped] = useState<string>();
  const queued = useReview(({ review }) =>
    review?.plan.proposals.find(
      ({ byHand, sources }) =>
        byHand && sources.some((at) => at.path === path && at.line <= line && line <= at.endLine),
    ),
  );
  const name = `${shownPath(path)}:${line}`;
  const shown = file?.lines[line - 1];
  if (shown === undefined) return error && <p className="small muted">{error}</p>;
  const change = (text: string): void =>
    void call('changeLine', { root, path, line, shown, text, reason }).then((review) => {
      if (isOpen(root)) showReview(review);
    }, notifyError);
  return (
    <div className="line-editor" role="group" aria-label={name}>
      <p className="small muted">{name}</p>
      {queued ? (
        <>
          <p className="grow">{queued.title}</p>
          <Button size="small" onClick={() => showProposal(queued.id)}>
            See it in Review
          </Button>
        </>
      ) : (
        <>
          <textarea
            className="grow"
            aria-label="Your wording"
            maxLength={10_000}
            value={typed ?? shown}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button size="small" disabled={!typed?.trim() || typed === shown} onClick={() => change(typed ?? shown)}>
            Use this wording
          </Button>
          <Button size="small" onClick={() => change('')}>
            Remove the line
          </Button>
        </>
      )}
    </div>
  );
}

import type { ProposalResult } from '@shared/calls/editing';
import { errorInfo } from '@shared/errors';
import type { Review } from '@shared/review';
import { useState } from 'react';
import { call } from '../../state/bridge';
import { showReview } from '../../state/review';
import { isOpen } from '../../state/workspace';
import { type Draft, editedTexts, useDrafts } from './drafts';

interface ProposalEdit {
  draft?: Draft;
  busy: boolean;
  /** Why the last Save or Reset was refused. */
  refusal?: string;
  /** Counts the drafts that were closed. */
  closed: number;
  /** Absent while there is nothing to edit, or the result on screen is from before the last Save or Reset. */
  start?: () => void;
  save: () => void;
  cancel: () => void;
  reset: () => void;
}

export function useProposalEdit(
  root: string,
  id: string,
  result: ProposalResult | undefined,
  reveal: boolean,
): ProposalEdit {
  const key = `${id} ${root}`;
  const draft = useDrafts((drafts) => drafts[key]);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [closed, setClosed] = useState(0);
  const [outdated, setOutdated] = useState<ProposalResult>();
  const canStart = !draft && !busy && result && result !== outdated && result.editable.length > 0;

  const close = (): void => {
    useDrafts.setState({ [key]: undefined });
    setRefusal(undefined);
    setClosed((count) => count + 1);
  };
  const send = (request: Promise<Review>): void => {
    setBusy(true);
    request
      .then((review) => {
        if (isOpen(root)) showReview(review);
        setOutdated(result);
        close();
      })
      .catch((error: unknown) => setRefusal(errorInfo(error).message))
      .finally(() => setBusy(false));
  };
  return {
    ...{ draft, busy, refusal, closed },
    start: canStart ? (): void => useDrafts.setState({ [key]: { result, reveal, typed: new Map() } }) : undefined,
    save: () => {
      if (!draft || busy) return;
      if (draft.typed.size === 0) close();
      else send(call('editProposal', { root, id, reveal: draft.reveal, files: editedTexts(draft) }));
    },
    cancel: close,
    reset: () => send(call('resetProposal', { root, id })),
  };
}

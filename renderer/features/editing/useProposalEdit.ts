import type { ProposalResult } from '@shared/calls/editing';
import { errorInfo } from '@shared/errors';
import type { Plan, Proposal } from '@shared/plan';
import { useState } from 'react';
import { dropDraft, editKey, keepDraft, useDrafts, type EditDraft } from '../../state/drafts';
import { resetEdit, saveEdit } from './saving';

interface ProposalEdit {
  draft?: EditDraft;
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
  plan: Plan,
  { id, title }: Proposal,
  result: ProposalResult | undefined,
  reveal: boolean,
): ProposalEdit {
  const { root } = plan;
  const key = editKey(plan, id);
  const kept = useDrafts((drafts) => drafts[key]);
  const draft = kept?.type === 'edit' ? kept : undefined;
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [closed, setClosed] = useState(0);
  const [outdated, setOutdated] = useState<ProposalResult>();
  // It can also be saved or discarded from a sheet, and the editor must then let go of what was typed.
  const [last, setLast] = useState(draft);
  if (draft !== last) {
    setLast(draft);
    if (!draft) {
      setRefusal(undefined);
      setClosed(closed + 1);
    }
  }
  const canStart = !draft && !busy && result && result !== outdated && result.editable.length > 0;

  const close = (): void => dropDraft(key);
  const send = (request: Promise<void>): void => {
    setBusy(true);
    request
      .then(() => {
        setOutdated(result);
        setRefusal(undefined);
        close();
      })
      .catch((error: unknown) => setRefusal(errorInfo(error).message))
      .finally(() => setBusy(false));
  };
  return {
    ...{ draft, busy, refusal, closed },
    start: canStart
      ? (): void => keepDraft({ type: 'edit', key, root, id, title, result, reveal, typed: new Map() })
      : undefined,
    save: () => {
      if (!draft || busy) return;
      if (draft.typed.size === 0) close();
      else send(saveEdit(draft));
    },
    cancel: close,
    reset: () => send(resetEdit(root, id)),
  };
}

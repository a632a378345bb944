import type { Plan } from '@shared/plan';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { type Draft, dropDraft, isInPlan, typedIn, useUnsaved } from '../../state/drafts';
import { stay } from '../../state/leaving';
import { showContradiction, showProposal } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { useAsking } from '../by-hand/changeMemory';
import { saveDraft } from './saving';
import './editing.css';

/** Only a draft whose row is in the present plan can be shown or saved. */
function Row({ draft }: { draft: Draft }): ReactNode {
  const { type, key, id, title } = draft;
  const hasRow = useReview(({ review }) => review !== null && isInPlan(draft, review.plan));
  const [busy, setBusy] = useState(false);
  const [copied, setCopied] = useState(false);
  const show = (): void => {
    stay();
    if (draft.type === 'lines') useAsking.setState({ asking: { edit: draft.shown } });
    else (type === 'edit' ? showProposal : showContradiction)(id);
  };
  const save = (): void => {
    setBusy(true);
    saveDraft(draft)
      .catch(notifyError)
      .finally(() => setBusy(false));
  };
  const copy = (): void =>
    void desktop()
      .copyText(typedIn(draft).join('\n'))
      .then(() => setCopied(true), notifyError);
  const copyLabel = copied ? 'Copied' : 'Copy text';
  const name = type === 'edit' ? `Your edit: ${title}` : title;
  return (
    <li className="row">
      <span className="grow truncate" title={name}>
        {hasRow ? <LinkButton onClick={show}>{name}</LinkButton> : name}
      </span>
      <Button size="small" disabled={busy} onClick={() => dropDraft(key)}>
        Discard
      </Button>
      <Button size="small" busy={busy} onClick={hasRow ? save : copy}>
        {hasRow ? 'Save' : copyLabel}
      </Button>
    </li>
  );
}

export function UnsavedList({ drafts }: { drafts: Draft[] }): ReactNode {
  return (
    <ul className="unsaved" aria-label="Not saved">
      {drafts.map((draft) => (
        <Row key={draft.key} draft={draft} />
      ))}
    </ul>
  );
}

export function Unsaved({ title, drafts }: { title: string; drafts: Draft[] }): ReactNode {
  return (
    <Callout tone="warning" title={title}>
      <UnsavedList drafts={drafts} />
    </Callout>
  );
}

/** What was being written on rows that have left the plan, and so have no editor. */
export function Stranded({ plan }: { plan: Plan }): ReactNode {
  const drafts = useUnsaved().filter((draft) => draft.root === plan.root && !isInPlan(draft, plan));
  if (drafts.length === 0) return null;
  return (
    <div className="stranded">
      <Unsaved title="What you were writing is kept, but its row is not in this plan" drafts={drafts} />
    </div>
  );
}

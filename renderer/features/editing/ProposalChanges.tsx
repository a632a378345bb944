import type { FileDiff, Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { Eye, EyeOff, Pencil, RotateCcw } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { IS_MAC } from '../../commands/listener';
import type { EditDraft } from '../../state/drafts';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { DiffStack } from '../../ui/diff/DiffStack';
import type { Editing } from '../../ui/diff/MonacoDiff';
import { useProposalDiff } from './useProposalDiff';
import { useProposalEdit } from './useProposalEdit';
import './editing.css';

const SAVE_KEYS = IS_MAC ? '⌘S' : 'Ctrl+S';
const NOTHING_TO_EDIT = 'Moves, deletions and journals have no wording to edit';

function editingOf({ result: { editable }, typed }: EditDraft, { pathAfter: path }: FileDiff): Editing | undefined {
  if (path === null || !editable.includes(path)) return undefined;
  return { typed: () => typed.get(path), onChange: (text) => typed.set(path, text), takesFocus: path === editable[0] };
}

interface ProposalChangesProps {
  review: Review;
  proposal: Proposal;
}

/** A proposal's diffs, whose result can be edited. Its state is for one proposal, so mount it anew for each. */
export function ProposalChanges({ review, proposal }: ProposalChangesProps): ReactNode {
  const { id, edited } = proposal;
  const section = useRef<HTMLElement>(null);
  const [reveal, setReveal] = useState(false);
  // A derived proposal's diff follows the other decisions.
  const { value: result, error } = useProposalDiff(review.plan, id, reveal);
  const {
    draft,
    busy,
    refusal,
    closed,
    start: edit,
    save,
    cancel,
    reset,
  } = useProposalEdit(review.plan, proposal, result, reveal);
  useCommands({ edit: edit ?? false });

  // The editor and the buttons go with the draft, and the keyboard must not be left nowhere.
  const leaving = (action: () => void) => (): void => {
    section.current?.focus({ preventScroll: true });
    action();
  };
  const saveOrCancel = (event: KeyboardEvent): void => {
    const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 's';
    if (!draft || event.nativeEvent.isComposing || !(isSave || event.key === 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    leaving(isSave ? save : cancel)();
  };

  return (
    <section
      ref={section}
      className="proposal-changes"
      aria-label="Changes"
      tabIndex={-1}
      onKeyDownCapture={saveOrCancel}
      onKeyDown={(event) => draft && event.stopPropagation()}
    >
      <div className="changes-bar" data-editing={Boolean(draft)}>
        <h3 className="section-title">Changes</h3>
        {edited && !draft && (
          <Badge tone="info" icon={Pencil}>
            Edited by you
          </Badge>
        )}
        <span className="grow small muted truncate">{draft && `Not saved yet. ${SAVE_KEYS} saves, Esc cancels`}</span>
        {draft ? (
          <>
            <Button size="small" onClick={leaving(cancel)}>
              Cancel
            </Button>
            <Button size="small" variant="primary" busy={busy} onClick={leaving(save)}>
              Save
            </Button>
          </>
        ) : (
          <>
            {(reveal || result?.hasSecrets) && (
              <Button size="small" variant="ghost" icon={reveal ? EyeOff : Eye} onClick={() => setReveal(!reveal)}>
                {reveal ? 'Mask secrets' : 'Reveal secrets'}
              </Button>
            )}
            {edited && (
              <Button size="small" icon={RotateCcw} busy={busy} title="Drop your edit" onClick={leaving(reset)}>
                Reset
              </Button>
            )}
            <Button
              size="small"
              icon={Pencil}
              disabled={!edit}
              title={result?.editable.length === 0 ? NOTHING_TO_EDIT : 'Edit the result (E)'}
              onClick={edit}
            >
              Edit
            </Button>
          </>
        )}
      </div>
      {refusal && (
        <Callout tone="danger" title="Nothing was saved">
          {refusal}
        </Callout>
      )}
      <DiffStack
        key={closed}
        diffs={(draft?.result ?? result)?.diffs}
        error={draft ? undefined : error}
        editingOf={draft && ((diff) => editingOf(draft, diff))}
        whenEmpty={`With ${edited ? 'your edit' : 'the decisions as they stand'}, this changes no file.`}
      />
    </section>
  );
}

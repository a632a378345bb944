import type { Finding, Place, Plan } from '@shared/plan';
import { ArrowRight, EyeOff, Eraser, FolderOpen, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { setDismissed } from '../../state/findings';
import { goTo, showProposal } from '../../state/navigation';
import { notify, notifyError } from '../../state/notices';
import { scan, useReview } from '../../state/review';
import { Button, LinkButton } from '../../ui/Button';
import { Path } from '../../ui/Path';
import { SourceLink } from '../source/SourceLink';
import { FINDING_KINDS, menderOf } from './kinds';
import { LineEditor } from './LineEditor';
import './findings.css';

const PLACES_AT_FIRST = 3;

function placesOf({ path, line, places }: Finding): Place[] {
  return places ?? [{ path, line, endLine: line }];
}

function Places({ places }: { places: Place[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? places : places.slice(0, PLACES_AT_FIRST);
  return (
    <>
      {shown.map((place) => (
        <SourceLink key={`${place.path}:${place.line}`} place={place} />
      ))}
      {places.length > PLACES_AT_FIRST && (
        <span className="small">
          <LinkButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Show fewer' : `${places.length - PLACES_AT_FIRST} more`}
          </LinkButton>
        </span>
      )}
    </>
  );
}

export function FindingText({ finding }: { finding: Finding }): ReactNode {
  const { kind, path, message } = finding;
  const hasSource = kind !== 'unreadable' && path !== '.';
  return (
    <div className="grow">
      <p>{message}</p>
      <div className="muted finding-places">
        {hasSource ? <Places places={placesOf(finding)} /> : <Path path={path} />}
      </div>
    </div>
  );
}

interface RowProps {
  finding: Finding;
  plan: Plan;
}

/** Plans again with the redaction of this secret and its repeats, and opens the one for this finding. */
async function proposeRedaction(finding: Finding, id: string): Promise<void> {
  const { options } = useReview.getState();
  const review = await scan({ ...options, redactOnly: [...new Set([...(options.redactOnly ?? []), id])] });
  const mender = review && menderOf(finding, review.plan.proposals);
  if (mender) showProposal(mender.id);
  else if (review)
    notify(`No redaction is proposed for ${finding.path}: it was rejected before, or the line has changed.`);
}

function Remedy({ finding, plan }: RowProps): ReactNode {
  const { id } = finding;
  // The redaction that cites a line may be for another secret in it.
  const isCovered = useReview(({ options }) => !id || options.redact || options.redactOnly?.includes(id));
  const mender = isCovered ? menderOf(finding, plan.proposals) : undefined;
  const { screen } = FINDING_KINDS[finding.kind];
  if (mender)
    return (
      <Button size="small" icon={ArrowRight} title={mender.title} onClick={() => showProposal(mender.id)}>
        Review the fix
      </Button>
    );
  if (id && !finding.byHand)
    return (
      <Button size="small" icon={Eraser} onClick={() => void proposeRedaction(finding, id)}>
        Redact…
      </Button>
    );
  return (
    screen && (
      <Button size="small" icon={ArrowRight} onClick={() => goTo(screen.id)}>
        {screen.action}
      </Button>
    )
  );
}

export function FindingRow({ finding, plan, dismissed }: RowProps & { dismissed: boolean }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const isEditable = finding.kind === 'stale-reference' && !dismissed;
  return (
    <li>
      <FindingText finding={finding} />
      <Remedy finding={finding} plan={plan} />
      {isEditable && (
        <Button
          variant="ghost"
          size="small"
          icon={Pencil}
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          Edit or remove
        </Button>
      )}
      <Button
        variant="ghost"
        size="small"
        icon={FolderOpen}
        title="Show in folder"
        aria-label={`Show ${finding.path} in its folder`}
        onClick={() => void desktop().reveal(`${plan.root}/${finding.path}`).catch(notifyError)}
      />
      <Button
        variant="ghost"
        size="small"
        icon={dismissed ? Undo2 : EyeOff}
        title={dismissed ? undefined : 'Hide it until its text changes'}
        onClick={() => setDismissed([finding], !dismissed)}
      >
        {dismissed ? 'Bring back' : 'Dismiss'}
      </Button>
      {isEditable &&
        isEditing &&
        placesOf(finding).map((place) => (
          <LineEditor key={`${place.path}:${place.line}`} root={plan.root} place={place} reason={finding.message} />
        ))}
    </li>
  );
}

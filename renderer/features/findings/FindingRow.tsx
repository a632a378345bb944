import type { Finding, Place, Plan } from '@shared/plan';
import { ArrowRight, EyeOff, Eraser, FolderOpen, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { desktop } from '../../state/bridge';
import { setDismissed } from '../../state/findings';
import { goTo, showProposal } from '../../state/navigation';
import { notify, notifyError } from '../../state/notices';
import { scan, useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { Button, LinkButton } from '../../ui/Button';
import { Path } from '../../ui/Path';
import { shownPath } from '../../ui/shownPath';
import { MemoryActions } from '../by-hand/MemoryActions';
import { SourceLink } from '../source/SourceLink';
import { FINDING_KINDS, menderOf, placesOfFinding } from './kinds';
import './findings.css';

const PLACES_AT_FIRST = 3;

/** A finding's line as it stands, with what can be done about it. */
function QuotedLine({ place }: { place: Place }): ReactNode {
  const [root = '', scanned] = useReview(useShallow(({ review }) => [review?.plan.root, review?.plan.now]));
  const { value: quote } = useCall('readLines', { root, place }, scanned);
  return (
    <div className="finding-line" role="group" aria-label={`${shownPath(place.path)}:${place.line}`}>
      <div className="grow">
        <blockquote title={quote?.text}>{quote?.text.trim() ?? '\u00a0'}</blockquote>
        <SourceLink place={place} />
      </div>
      <MemoryActions places={[place]} isCompact />
    </div>
  );
}

function Places({ places, quotes }: { places: Place[]; quotes: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? places : places.slice(0, PLACES_AT_FIRST);
  const Shown = quotes ? QuotedLine : SourceLink;
  return (
    <div className="muted finding-places">
      {shown.map((place) => (
        <Shown key={`${place.path}:${place.line}`} place={place} />
      ))}
      {places.length > PLACES_AT_FIRST && (
        <span className="small">
          <LinkButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Show fewer' : `${places.length - PLACES_AT_FIRST} more`}
          </LinkButton>
        </span>
      )}
    </div>
  );
}

export function FindingText({ finding }: { finding: Finding }): ReactNode {
  const { kind, path, message } = finding;
  const hasSource = kind !== 'unreadable' && path !== '.';
  return (
    <div className="grow">
      <p>{message}</p>
      {hasSource ? <Places places={placesOfFinding(finding)} quotes={false} /> : <Path path={path} />}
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
  const { isOf } = FINDING_KINDS[finding.kind];
  const quotes = isOf === 'line' && finding.path !== '.' && !dismissed;
  return (
    <li>
      {quotes ? <p className="grow">{finding.message}</p> : <FindingText finding={finding} />}
      {isOf === 'file' && !dismissed && (
        <MemoryActions places={[{ path: finding.path, line: 0, endLine: 0 }]} isCompact />
      )}
      <Remedy finding={finding} plan={plan} />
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
      {quotes && <Places places={placesOfFinding(finding)} quotes />}
    </li>
  );
}

import type { Review } from '@shared/review';
import { Check, ChevronDown, ChevronRight, ListChecks, Lock, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { focusRow } from '../../state/navigation';
import { approvableTogether, holdersOf, takesVerdict } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { formatNumber, plural } from '../../ui/format';
import { shownPath } from '../../ui/shownPath';
import { StaleMark } from '../remembered/StaleMark';
import { type HeadingRow, type Stop, waitingAmong } from '../../state/proposalRows';
import { STATUSES, statusOfAll, tally } from './statuses';
import type { Queue } from './useQueue';

interface RowProps<R> {
  row: R;
  review: Review;
  queue: Queue;
}

/** Its buttons serve the pointer. The keyboard reaches a group through the selection. */
export function Heading({ row, review, queue }: RowProps<HeadingRow>): ReactNode {
  const { icon: Icon, label, proposals } = row.group;
  const [waiting, approvable] = useMemo(() => {
    const open = waitingAmong(proposals, review);
    return [open.length, approvableTogether(open).length];
  }, [proposals, review]);
  const actions = [
    {
      icon: ListChecks,
      title: 'Select this group',
      run: () => queue.toggle(row),
      disabled: !proposals.some(takesVerdict),
    },
    {
      icon: X,
      title: `Reject ${waiting} waiting`,
      run: () => queue.decideWaiting(proposals, 'reject'),
      disabled: !waiting,
    },
    {
      icon: Check,
      title: `Approve ${approvable} waiting`,
      run: () => queue.decideWaiting(proposals, 'approve'),
      disabled: !approvable,
    },
  ];
  return (
    <div className="proposal-heading" aria-hidden onMouseDown={(event) => event.preventDefault()}>
      <Icon data-tone="neutral" />
      <span className="truncate" title={label}>
        {label}
      </span>
      <span className="muted">{formatNumber(proposals.length)}</span>
      <span className="proposal-heading-actions">
        {actions.map(({ run, ...action }, index) => (
          <Button key={index} variant="ghost" size="small" tabIndex={-1} onClick={run} {...action} />
        ))}
      </span>
    </div>
  );
}

function captionOf(row: Stop, review: Review): string {
  if (row.type === 'bundle') return tally(row.proposals, review);
  const { files, risk } = row.proposal;
  const scope = files.length === 1 && files[0] ? shownPath(files[0]) : plural(files.length, 'file');
  return risk === 'safe' ? `Safe · ${scope}` : scope;
}

export function Option({ row, review, queue }: RowProps<Stop>): ReactNode {
  const status = statusOfAll(row.proposals, review);
  const { icon: Icon, label, tone } = STATUSES[status];
  const title = row.type === 'bundle' ? row.title : row.proposal.title;
  const checked = row.proposals.every((proposal) => queue.selection.has(proposal));
  const held = status === 'waiting' && row.proposals.some((proposal) => holdersOf(proposal, review).length > 0);
  const onClick = (event: MouseEvent): void => {
    if (event.shiftKey) queue.selectUpTo(row);
    else if (event.metaKey || event.ctrlKey) queue.toggle(row);
    focusRow(row.key);
  };
  return (
    <div
      id={`proposal-${row.key}`}
      className="proposal-option"
      role="option"
      aria-selected={row === queue.current}
      aria-checked={checked || undefined}
      data-status={status}
      data-member={row.type === 'proposal' && row.bundle !== undefined}
      title={title}
      onClick={onClick}
    >
      <Icon data-tone={tone} role="img" aria-label={label} />
      <div className="grow">
        <p className="proposal-option-title truncate">{title}</p>
        <p className="small muted truncate">{captionOf(row, review)}</p>
      </div>
      <StaleMark rows={row.proposals} compact />
      {held && <Lock data-tone="neutral" role="img" aria-label="Waits for your answer to a contradiction" />}
      {row.type === 'bundle' && (
        <span
          className="proposal-control"
          role="img"
          aria-label={row.open ? 'Expanded' : 'Collapsed'}
          onClick={() => queue.setOpen(row.key, !row.open)}
        >
          {row.open ? <ChevronDown /> : <ChevronRight />}
        </span>
      )}
      {row.proposals.some(takesVerdict) && (
        <span
          className="proposal-control proposal-check"
          title="Select (X)"
          aria-hidden
          onClick={(event) => event.shiftKey || event.metaKey || event.ctrlKey || queue.toggle(row)}
        >
          <span className="checkbox-box" data-state={checked ? 'checked' : 'unchecked'}>
            {checked && <Check />}
          </span>
        </span>
      )}
    </div>
  );
}

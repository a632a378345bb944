import type { Review } from '@shared/review';
import { Check, ChevronDown, ChevronRight, ListChecks, Lock, X } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode, type RefObject, useMemo } from 'react';
import { focusRow } from '../../state/navigation';
import { approvableTogether, holdersOf, type ProposalStatus, takesVerdict } from '../../state/selectors';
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

/** What a row can ask of the list. */
export type RowActions = RefObject<Pick<Queue, 'selectUpTo' | 'toggle' | 'setOpen'>>;

interface OptionViewProps {
  row: Stop;
  status: ProposalStatus;
  caption: string;
  isCurrent: boolean;
  checked: boolean;
  held: boolean;
  actions: RowActions;
}

export function Option({ row, review, queue, actions }: RowProps<Stop> & { actions: RowActions }): ReactNode {
  const status = statusOfAll(row.proposals, review);
  return (
    <OptionView
      {...{ row, status, actions }}
      caption={captionOf(row, review)}
      isCurrent={row === queue.current}
      checked={row.proposals.every((proposal) => queue.selection.has(proposal))}
      held={status === 'waiting' && row.proposals.some((proposal) => holdersOf(proposal, review).length > 0)}
    />
  );
}

/** A key changes two rows, and the rest need not be drawn again. */
const OptionView = memo(function OptionView(props: OptionViewProps): ReactNode {
  const { row, status, caption, isCurrent, checked, held, actions } = props;
  const { icon: Icon, label, tone } = STATUSES[status];
  const title = row.type === 'bundle' ? row.title : row.proposal.title;
  const onClick = (event: MouseEvent): void => {
    if (event.shiftKey) actions.current.selectUpTo(row);
    else if (event.metaKey || event.ctrlKey) actions.current.toggle(row);
    focusRow(row.key);
  };
  return (
    <div
      id={`proposal-${row.key}`}
      className="proposal-option"
      role="option"
      aria-selected={isCurrent}
      aria-checked={checked || undefined}
      data-status={status}
      data-member={row.type === 'proposal' && row.bundle !== undefined}
      title={title}
      onClick={onClick}
    >
      <Icon data-tone={tone} role="img" aria-label={label} />
      <div className="grow">
        <p className="proposal-option-title truncate">{title}</p>
        <p className="small muted truncate">{caption}</p>
      </div>
      <StaleMark rows={row.proposals} compact />
      {held && <Lock data-tone="neutral" role="img" aria-label="Waits for your answer to a contradiction" />}
      {row.type === 'bundle' && (
        <span
          className="proposal-control"
          role="img"
          aria-label={row.open ? 'Expanded' : 'Collapsed'}
          onClick={() => actions.current.setOpen(row.key, !row.open)}
        >
          {row.open ? <ChevronDown /> : <ChevronRight />}
        </span>
      )}
      {row.proposals.some(takesVerdict) && (
        <span
          className="proposal-control proposal-check"
          title="Select (X)"
          aria-hidden
          onClick={(event) => event.shiftKey || event.metaKey || event.ctrlKey || actions.current.toggle(row)}
        >
          <span className="checkbox-box" data-state={checked ? 'checked' : 'unchecked'}>
            {checked && <Check />}
          </span>
        </span>
      )}
    </div>
  );
});

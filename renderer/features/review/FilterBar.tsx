import type { ReactNode, Ref } from 'react';
import { type Grouping, type ProposalFilter, setFilter, setGrouping, useNavigation } from '../../state/navigation';
import { SearchField } from '../../ui/SearchField';
import { STATUSES } from './statuses';

interface FilterBarProps {
  inputRef: Ref<HTMLInputElement>;
  /** Hands the keyboard back to the list. */
  onDone: () => void;
}

export function FilterBar({ inputRef, onDone }: FilterBarProps): ReactNode {
  const filter = useNavigation((state) => state.filter);
  const grouping = useNavigation((state) => state.grouping);
  return (
    <div className="proposal-filter" role="search">
      <SearchField
        ref={inputRef}
        label="Filter proposals"
        value={filter.text}
        onChange={(text) => setFilter({ text })}
        onDone={onDone}
      />
      <select
        aria-label="Status"
        value={filter.status}
        onChange={(event) => setFilter({ status: event.target.value as ProposalFilter['status'] })}
      >
        <option value="all">All</option>
        {Object.keys(STATUSES).map((status) => (
          <option key={status} value={status}>
            Only {status}
          </option>
        ))}
      </select>
      <select aria-label="Group" value={grouping} onChange={(event) => setGrouping(event.target.value as Grouping)}>
        <option value="kind">By kind</option>
        <option value="file">By file</option>
      </select>
    </div>
  );
}

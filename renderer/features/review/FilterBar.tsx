import { Search } from 'lucide-react';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { flushSync } from 'react-dom';
import { type Grouping, type ProposalFilter, setFilter, setGrouping, useNavigation } from '../../state/navigation';
import { STATUSES } from './statuses';

interface FilterBarProps {
  inputRef: Ref<HTMLInputElement>;
  /** Hands the keyboard back to the list. */
  onDone: () => void;
}

export function FilterBar({ inputRef, onDone }: FilterBarProps): ReactNode {
  const filter = useNavigation((state) => state.filter);
  const grouping = useNavigation((state) => state.grouping);
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
    if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') flushSync(() => setFilter({ text: '' }));
    event.currentTarget.blur();
    // A list that was filtered to nothing has to be drawn first.
    onDone();
  };
  return (
    <div className="proposal-filter" role="search">
      <label className="proposal-search">
        <Search data-tone="neutral" />
        <input
          ref={inputRef}
          aria-label="Filter proposals"
          placeholder="Filter"
          spellCheck={false}
          value={filter.text}
          onChange={(event) => setFilter({ text: event.target.value })}
          onKeyDown={onKeyDown}
        />
      </label>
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

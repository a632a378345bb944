import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { useNavigation } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { SearchField } from '../../ui/SearchField';
import { DayList } from './DayList';
import { matching, type Row } from './rows';
import { UNFILTERED, useHistory } from './state';
import '../review/review.css';

const VIEWS = {
  timeline: {
    label: 'Timeline',
    search: 'Filter the timeline',
    placeholder: 'Filter',
    focus: 'entry',
    filter: 'entryKind',
    kinds: { all: 'All', run: 'Runs', outside: 'Outside', commit: 'Commits' },
  },
  lost: {
    label: 'Lost files and lines',
    search: 'Search what was lost',
    placeholder: 'Search',
    focus: 'loss',
    filter: 'lossKind',
    kinds: { all: 'All', file: 'Files', line: 'Lines' },
  },
} as const;

interface BrowserProps<Item> {
  rows: Row<Item>[];
  /** Stands under the list. */
  action?: ReactNode;
  children: (current: Row<Item>) => ReactNode;
}

/** The filter and the list of the view that is open, beside the row in focus. */
export function Browser<Item>({ rows, action, children }: BrowserProps<Item>): ReactNode {
  const state = useHistory();
  const { label, search, placeholder, focus, filter, kinds } = VIEWS[state.view];
  const { text, [filter]: kind } = state;
  const shown = useMemo(() => matching(rows, text, kind), [rows, text, kind]);
  const current = shown.find(({ key }) => key === state[focus]) ?? shown[0];
  const list = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  useCommands({ filter: () => input.current?.select() });
  useEffect(() => {
    if (!useNavigation.getState().sheet) list.current?.focus();
  }, []);
  return (
    <div className="review">
      <div className="proposal-pane">
        <div className="proposal-filter" role="search">
          <SearchField
            ref={input}
            label={search}
            placeholder={placeholder}
            value={text}
            onChange={(typed) => useHistory.setState({ text: typed })}
            onDone={() => list.current?.focus()}
          />
          <select
            aria-label="Kind"
            value={kind}
            onChange={({ target }) => useHistory.setState({ [filter]: target.value })}
          >
            {Object.entries<string>(kinds).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </div>
        {current && (
          <DayList
            label={label}
            rows={shown}
            current={current}
            onFocus={(key) => useHistory.setState({ [focus]: key })}
            scroller={list}
          />
        )}
        <p className="proposal-keys small muted">
          <span>
            <b>J K</b> move
          </span>
          <span className="grow">
            <b>/</b> {placeholder.toLowerCase()}
          </span>
          {action}
        </p>
      </div>
      {current ? (
        children(current)
      ) : (
        <EmptyState
          icon={<SearchX data-tone="neutral" />}
          title="Nothing matches"
          action={<Button onClick={() => useHistory.setState(UNFILTERED)}>Clear the filter</Button>}
        >
          The filter hides {plural(rows.length, 'row')}.
        </EmptyState>
      )}
    </div>
  );
}

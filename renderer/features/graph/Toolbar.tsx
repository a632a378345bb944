import { Search } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { capitalize } from '../../ui/format';
import { AGES, type Filter, MARKS, type Model } from './model';

interface ToolbarProps {
  model: Model;
  query: string;
  filter: Filter;
  onQuery: (query: string) => void;
  onFilter: (filter: Filter) => void;
  /** Enter in the search field. */
  onSubmit: () => void;
}

/** Each filter's values and their labels. */
function choicesFor({ memories }: Model): [keyof Filter, string[][]][] {
  const present = (field: 'store' | 'kind'): string[][] =>
    [...new Set(memories.map((memory) => memory[field]))].sort().map((value) => [value, capitalize(value)]);
  return [
    ['store', present('store')],
    ['kind', present('kind')],
    ['age', Object.entries(AGES).map(([value, { label }]) => [value, label])],
    ['mark', Object.entries(MARKS)],
  ];
}

export function Toolbar({ model, query, filter, onQuery, onFilter, onSubmit }: ToolbarProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const choices = useMemo(() => choicesFor(model), [model]);
  useCommands({ filter: () => field.current?.select() });
  return (
    <div className="row graph-toolbar">
      <label className="row grow">
        <Search data-tone="neutral" />
        <input
          ref={field}
          type="search"
          aria-label="Search memories"
          placeholder="Search memories"
          value={query}
          onChange={({ target }) => onQuery(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && onSubmit()}
        />
      </label>
      {choices.map(([name, options]) => (
        <select
          key={name}
          aria-label={capitalize(name)}
          value={filter[name]}
          onChange={({ target }) => onFilter({ ...filter, [name]: target.value })}
        >
          <option value="">Any {name}</option>
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}

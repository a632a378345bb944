import { Search } from 'lucide-react';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { flushSync } from 'react-dom';
import './SearchField.css';

interface SearchFieldProps {
  ref: Ref<HTMLInputElement>;
  label: string;
  placeholder?: string;
  value: string;
  onChange: (text: string) => void;
  /** Hands the keyboard back to the list. */
  onDone: () => void;
}

export function SearchField({
  ref,
  label,
  placeholder = 'Filter',
  value,
  onChange,
  onDone,
}: SearchFieldProps): ReactNode {
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
    if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') flushSync(() => onChange(''));
    event.currentTarget.blur();
    // A list that was filtered to nothing has to be drawn first.
    onDone();
  };
  return (
    <label className="search-field">
      <Search data-tone="neutral" />
      <input
        ref={ref}
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

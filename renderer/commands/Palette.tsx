import { type CommandId, COMMANDS } from '@shared/commands';
import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { setSearchText } from '../state/search';
import { runCommand, useOffered } from './handlers';
import { KeyCaps } from './KeyCaps';
import { commandOf } from './keys';
import { IS_MAC, isBehindSheet } from './listener';
import { searchCommands } from './search';

function keepInView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [query, setQuery] = useState('');
  const [position, setPosition] = useState(0);
  const offered = useOffered().filter((id) => id !== 'palette');
  const named = searchCommands(offered, query);
  // Words that do not name the search itself are offered to it, after the commands that they name.
  const sought = offered.includes('search') && !named.includes('search') ? query.trim() : '';
  const matches: CommandId[] = sought ? [...named, 'search'] : named;
  const active = matches[Math.min(position, matches.length - 1)];
  const [opener] = useState(document.activeElement);
  const chosen = useRef<CommandId>(null);
  const choose = (id: CommandId): void => {
    chosen.current = id;
    if (id === 'search' && sought) setSearchText(sought);
    onClose();
  };
  // A command may move the focus, so it runs once the palette has given that back.
  const afterClosing = (): void => {
    if (opener instanceof HTMLElement) opener.focus();
    if (chosen.current && !isBehindSheet(chosen.current)) runCommand(chosen.current);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') setPosition((position + 1) % (matches.length || 1));
    else if (event.key === 'ArrowUp') setPosition(Math.max(0, (position || matches.length) - 1));
    else if (event.key === 'Enter' && active) choose(active);
    else if (commandOf(event, IS_MAC) === 'palette') onClose();
    else return;
    event.preventDefault();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="sheet-overlay palette-overlay">
          <Dialog.Content className="sheet palette" aria-describedby={undefined} onCloseAutoFocus={afterClosing}>
            <Dialog.Title className="visually-hidden">Command palette</Dialog.Title>
            <div className="row palette-search">
              <Search data-tone="neutral" />
              <input
                className="grow"
                role="combobox"
                aria-label="Command"
                aria-autocomplete="list"
                aria-expanded={matches.length > 0}
                aria-controls="palette-options"
                aria-activedescendant={active && `palette-${active}`}
                placeholder="Type a command, or words to search for"
                value={query}
                onChange={({ target }) => {
                  setQuery(target.value);
                  setPosition(0);
                }}
                onKeyDown={onKeyDown}
              />
            </div>
            <ul id="palette-options" role="listbox" aria-label="Commands" hidden={!active}>
              {matches.map((id, index) => (
                <li
                  key={id}
                  id={`palette-${id}`}
                  ref={id === active ? keepInView : undefined}
                  className="row"
                  role="option"
                  aria-selected={id === active}
                  onPointerMove={() => setPosition(index)}
                  onClick={() => choose(id)}
                >
                  <span className="truncate">
                    {id === 'search' && sought ? `Search every agent for “${sought}”` : COMMANDS[id].label}
                  </span>
                  <span className="grow small muted">{COMMANDS[id].group}</span>
                  <KeyCaps command={id} />
                </li>
              ))}
            </ul>
            {!active && (
              <p className="palette-empty muted" role="status">
                No command on this screen matches. Try fewer words.
              </p>
            )}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

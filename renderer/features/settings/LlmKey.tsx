import type { KeychainStatus } from '@shared/desktop';
import { type ReactNode, useEffect, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Setting } from '../../ui/Setting';

function hintOf({ available, origin }: KeychainStatus): string {
  if (origin) return `Kept in the system’s keychain, and sent only to ${origin}.`;
  return available
    ? 'Goes to the system’s keychain. A local server usually needs none.'
    : 'This system has no keychain, and Winnow stores no key as plain text. Set WINNOW_LLM_KEY before you start it.';
}

interface KeyField {
  keychain?: KeychainStatus;
  typed: string;
  onType: (key: string) => void;
  /** Keeps what was typed, if anything, for the server at `url`. */
  keepFor: (url: string) => Promise<void>;
  forget: () => void;
}

/** The window can store a key, but never read one back. */
export function useLlmKey(): KeyField {
  const [keychain, setKeychain] = useState<KeychainStatus>();
  const [typed, setTyped] = useState('');
  useEffect(() => {
    desktop().keychain().then(setKeychain, notifyError);
  }, []);
  const keepFor = async (url: string): Promise<void> => {
    if (typed.trim()) setKeychain(await desktop().keepLlmKey(typed, url));
    setTyped('');
  };
  const forget = (): void => void desktop().forgetLlmKey().then(setKeychain, notifyError);
  return { keychain, typed, onType: setTyped, keepFor, forget };
}

export function LlmKey({ keychain, typed, onType, forget }: KeyField): ReactNode {
  if (!keychain) return null;
  return (
    <Setting label="API key" hint={hintOf(keychain)}>
      {(control) =>
        keychain.origin ? (
          <Button onClick={forget}>Remove key</Button>
        ) : (
          <input
            {...control}
            type="password"
            autoComplete="off"
            disabled={!keychain.available}
            value={typed}
            onChange={({ target }) => onType(target.value)}
          />
        )
      }
    </Setting>
  );
}

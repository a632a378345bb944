import type { KeychainStatus } from '@shared/desktop';
import { type ReactNode, useEffect, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Setting } from './Setting';

function hintOf({ available, origin }: KeychainStatus): string {
  if (origin) return `Kept in the system’s keychain, and sent only to ${origin}.`;
  return available
    ? 'Goes to the system’s keychain. A local server usually needs none.'
    : 'This system has no keychain, and Winnow stores no key as plain text. Set WINNOW_LLM_KEY before you start it.';
}

/** `url` is the server that a new key is for. The window can store a key, but never read one back. */
export function LlmKey({ url }: { url?: string }): ReactNode {
  const [keychain, setKeychain] = useState<KeychainStatus>();
  const [key, setKey] = useState('');
  useEffect(() => {
    desktop().keychain().then(setKeychain, notifyError);
  }, []);
  if (!keychain) return null;
  const show = (status: KeychainStatus): void => {
    setKeychain(status);
    setKey('');
  };
  return (
    <Setting label="API key" hint={hintOf(keychain)}>
      {(control) =>
        keychain.origin ? (
          <Button onClick={() => void desktop().forgetLlmKey().then(show, notifyError)}>Remove key</Button>
        ) : (
          <>
            {key.trim() && url && (
              <Button onClick={() => void desktop().keepLlmKey(key, url).then(show, notifyError)}>Save key</Button>
            )}
            <input
              {...control}
              type="password"
              autoComplete="off"
              disabled={!keychain.available}
              value={key}
              onChange={({ target }) => setKey(target.value)}
            />
          </>
        )
      }
    </Setting>
  );
}

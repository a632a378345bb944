import { COMMAND_IDS, type CommandId, keysOf } from '@shared/commands';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const BY_KEY = new Map(COMMAND_IDS.flatMap((id) => keysOf(id).map((key) => [key, id] as const)));

/** A Cyrillic layout has no Latin letters and a French one no bare digits, so these go by the key's place. */
function nameOf({ key, code }: KeyPress, withMod: boolean): string {
  if (withMod && code.startsWith('Digit')) return code.slice(-1);
  if (code.startsWith('Key') && /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key)) return code.slice(-1);
  return key.length === 1 ? key.toUpperCase() : key;
}

export function commandOf(press: KeyPress, isMac: boolean): CommandId | undefined {
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other || press.altKey) return undefined;
  const name = nameOf(press, mod);
  // Shift is how some layouts type "?", "/" or a digit; with a letter it makes another shortcut.
  if (press.shiftKey && /^[A-Z]/.test(name)) return undefined;
  return BY_KEY.get(mod ? `Mod+${name}` : name);
}

/** The caps to draw for a key of the registry. */
export function capsOf(key: string, isMac: boolean): string[] {
  return key.split('+').map((part) => (part === 'Mod' ? (isMac ? '⌘' : 'Ctrl') : part));
}

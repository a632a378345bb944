/** Where a command's words go. */
export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
  /** Whether stderr is watched by a person. */
  isInteractive: boolean;
  /** Whether stdout is, rather than piped to a program that needs every byte. */
  showsOutput: boolean;
  /** Whether stdout may be coloured. */
  showsColour?: boolean;
}

const OBEYED = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Memory may hold escape sequences and direction overrides, which a terminal would obey. */
export function inert(text: string): string {
  return text.replace(OBEYED, '\ufffd');
}

/** JSON that parses to the same value. `JSON.stringify` alone lets C1 controls and direction overrides through. */
export function inertJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(OBEYED, escaped);
}

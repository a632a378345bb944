/** Where a command's words go. */
export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
  /** Whether stderr is watched by a person. */
  isInteractive: boolean;
  /** Whether stdout is, rather than piped to a program that needs every byte. */
  showsOutput: boolean;
}

/** Memory may hold escape sequences and direction overrides, which a terminal would obey. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export interface KeychainStatus {
  /** False where the system could only keep a key as plain text. */
  available: boolean;
  /** The one server that the kept key is sent to, or null when none is kept. */
  origin: string | null;
}

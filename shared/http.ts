import type { Theme } from './desktop';

/** What `winnow serve` and its page agree on. Every route takes the reviewer's token as a bearer token. */
export const REVIEW_ROUTES = {
  all: '/review/*',
  session: '/review/session',
  /** Takes `{ theme }`, and keeps it for later sessions. */
  theme: '/review/theme',
  /** One event per line of JSON. Empty lines keep a tunnel open. */
  events: '/review/events',
  /** Followed by `/METHOD`, with the parameters as the body. */
  call: '/review/call',
} as const;

/** The token travels after this in the printed address. A browser sends no fragment to any server. */
export const TOKEN_FRAGMENT = '#token=';

/** Tells a page's calls and events from those of other tabs. */
export const TAB_HEADER = 'X-Winnow-Tab';

export interface BrowserSession {
  initialRoot: string | null;
  /** What `~` means on the server. */
  userFolder: string;
  theme?: Theme;
}

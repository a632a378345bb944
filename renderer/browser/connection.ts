import type { Reply, WinnowEvent } from '@shared/api';
import type { Theme } from '@shared/desktop';
import { errorInfo, WinnowError } from '@shared/errors';
import { type BrowserSession, REVIEW_ROUTES, TAB_HEADER, TOKEN_FRAGMENT } from '@shared/http';
import { dismissNotice, notify, notifyError } from '../state/notices';

const TOKEN_KEY = 'winnow-token';
const TAB = crypto.randomUUID();
const RETRY_MS = 2000;
/** A browser lets 64 KB of requests outlive their page, and two calls may be under way. */
const KEEPALIVE_BYTES = 32_000;
const UNREACHABLE = 'Winnow cannot be reached. Check that "winnow serve" and your SSH tunnel are still running.';

/**
 * Moves the token from the address bar into this tab's storage, and says whether there was one.
 * A cookie would also go to every other port of this host.
 */
export function takeToken(): boolean {
  if (!location.hash.startsWith(TOKEN_FRAGMENT)) return false;
  // What the tab kept was another session's.
  sessionStorage.clear();
  sessionStorage.setItem(TOKEN_KEY, encodeURIComponent(location.hash.slice(TOKEN_FRAGMENT.length)));
  history.replaceState(null, '', location.pathname);
  return true;
}

/** Rejects with `halted` when the server refuses, and with `failed` when there is no answer. */
async function request(route: string, init?: RequestInit): Promise<Response> {
  const headers = {
    Authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY) ?? ''}`,
    'Content-Type': 'application/json',
    [TAB_HEADER]: TAB,
  };
  const response = await fetch(route, { ...init, headers }).catch(() => {
    throw new WinnowError('failed', UNREACHABLE);
  });
  if (response.ok) return response;
  throw new WinnowError('halted', ((await response.json()) as { error: string }).error);
}

export async function fetchSession(): Promise<BrowserSession> {
  return (await (await request(REVIEW_ROUTES.session)).json()) as BrowserSession;
}

export async function sendTheme(theme: Theme): Promise<void> {
  await request(REVIEW_ROUTES.theme, { method: 'POST', body: JSON.stringify({ theme }), keepalive: true });
}

/** Whether a call with these parameters still arrives if the page is closed or reloaded. */
export function outlivesPage(params: unknown): boolean {
  return new Blob([JSON.stringify(params)]).size <= KEEPALIVE_BYTES;
}

export async function callServer<T>(method: string, params: unknown): Promise<Reply<T>> {
  try {
    const keepalive = (method === 'decide' || method === 'decideSince') && outlivesPage(params);
    const body = JSON.stringify(params);
    const response = await request(`${REVIEW_ROUTES.call}/${method}`, { method: 'POST', body, keepalive });
    return (await response.json()) as Reply<T>;
  } catch (error) {
    return { ok: false, error: { code: 'failed', message: errorInfo(error).message } };
  }
}

async function readEvents({ body }: Response, emit: (event: WinnowEvent) => void): Promise<void> {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) emit(JSON.parse(line) as WinnowEvent);
  }
}

/** Follows the server's events across a tunnel that drops, until the token is refused. */
export async function followEvents(emit: (event: WinnowEvent) => void, onReconnect: () => void): Promise<void> {
  let isDown = false;
  for (let isRetry = false; ; isRetry = true) {
    try {
      const response = await request(REVIEW_ROUTES.events);
      dismissNotice(UNREACHABLE);
      isDown = false;
      if (isRetry) onReconnect();
      await readEvents(response, emit);
    } catch (error) {
      const { code, message } = errorInfo(error);
      if (code === 'halted') {
        dismissNotice(UNREACHABLE);
        notifyError(error);
        return;
      }
      if (message === UNREACHABLE && !isDown) notify(UNREACHABLE, 'danger');
      isDown = message === UNREACHABLE;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch, request, type Response } from 'undici';
import { exemptHosts, isLoopback, proxyIn } from './variables';

/** undici is large. Import this module only dynamically, and only where a proxy is set. */

interface Request {
  headers: Record<string, string>;
  /** Also closes the connections, so abort it once the response has been read. */
  signal: AbortSignal;
}

export interface Incoming {
  statusCode?: number;
  headers: IncomingHttpHeaders;
  body: Readable;
}

/** Chooses the way for each request by itself, since a redirect may lead onto or off this machine. */
class Router extends Agent {
  private proxies?: Dispatcher;

  constructor(signal: AbortSignal) {
    signal.throwIfAborted();
    super();
    // A request that still waits for the proxy does not hear its signal.
    signal.addEventListener('abort', () => void Promise.allSettled([this.destroy(), this.proxies?.destroy()]));
  }

  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    if (isLoopback(new URL(options.origin ?? ''))) return super.dispatch(options, handler);
    this.proxies ??= new EnvHttpProxyAgent({
      httpProxy: proxyIn('HTTP_PROXY'),
      httpsProxy: proxyIn('HTTPS_PROXY'),
      noProxy: exemptHosts(),
      // Many proxies open a tunnel only to port 443.
      proxyTunnel: false,
    });
    return this.proxies.dispatch(options, handler);
  }
}

/** Follows redirects. */
export function fetchByProxy(url: string, { headers, signal }: Request): Promise<Response> {
  return fetch(url, { headers, signal, dispatcher: new Router(signal) });
}

/** Waits until the signal, and follows no redirect. */
export async function postByProxy(url: URL, { headers, body, signal }: Request & { body: string }): Promise<Incoming> {
  const dispatcher = new Router(signal);
  try {
    return await request(url, { method: 'POST', headers, body, signal, dispatcher, headersTimeout: 0, bodyTimeout: 0 });
  } catch (cause) {
    // undici names a refused tunnel an AbortError, which the LLM clients would report as a timeout.
    throw new Error('The request failed.', { cause });
  }
}

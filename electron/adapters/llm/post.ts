import http from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import type { Incoming } from '../proxy/client';
import { hasProxy, isLoopback } from '../proxy/variables';

export interface Post {
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
  /** Is told of each piece of the response. */
  onBytes: (bytes: number) => void;
}

/**
 * Node's own `fetch` gives up after five silent minutes, which a local model may need for one packet. This waits until
 * the signal, and follows no redirect.
 */
export async function post(url: URL, { headers, body, signal, onBytes }: Post): Promise<Response> {
  const send = hasProxy() && !isLoopback(url) ? (await import('../proxy/client')).postByProxy : postDirectly;
  const incoming = await send(url, { headers, body, signal });
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform: (piece, stream) => {
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Response((Readable.toWeb(incoming.body) as ReadableStream<Uint8Array>).pipeThrough(counted), {
    status: incoming.statusCode,
    headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]),
  });
}

async function postDirectly(url: URL, { headers, body, signal }: Omit<Post, 'onBytes'>): Promise<Incoming> {
  const incoming = await new Promise<http.IncomingMessage>((resolve, reject) => {
    const client = url.protocol === 'https:' ? https : http;
    client.request(url, { method: 'POST', headers, signal, agent: false }, resolve).on('error', reject).end(body);
  });
  return { statusCode: incoming.statusCode, headers: incoming.headers, body: incoming };
}

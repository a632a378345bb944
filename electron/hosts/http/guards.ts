import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

/** Any port will do, since the near end of an SSH tunnel may have another. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?$/i;

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Host stops a site that points its own name at this machine; Origin stops any other page, local ones included. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin } = context.req.header();
  if (!LOOPBACK_HOST.test(host)) {
    const error = 'Winnow answers only as 127.0.0.1 or localhost. From another machine, use an SSH tunnel.';
    return context.json({ error }, 403);
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return context.json({ error: 'Winnow takes no requests from other pages.' }, 403);
  }
  return next();
};

/** Digests are of equal length, so the comparison takes the same time whatever is sent. */
function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export function requireToken(token: string, remedy: string): MiddlewareHandler {
  const expected = digest(token);
  return async (context, next) => {
    const given = /^Bearer +(\S+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return next();
    const error = `The token is ${given === undefined ? 'missing' : 'wrong'}. ${remedy}`;
    return context.json({ error }, 401, { 'WWW-Authenticate': 'Bearer' });
  };
}

/** Hono's own limit fails on a Node request that does not give its length. */
export function limitBody(bytes: number): MiddlewareHandler {
  const error = `The body is larger than the limit of ${bytes / 1024} KB.`;
  return async (context, next) => {
    const { url, method, headers, body, signal } = context.req.raw;
    if (Number(headers.get('Content-Length')) > bytes) return context.json({ error }, 413);
    if (!body) return next();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (const reader = (body as ReadableStream<Uint8Array>).getReader(); ;) {
      const { value: chunk } = await reader.read();
      if (!chunk) break;
      if ((size += chunk.length) > bytes) return context.json({ error }, 413);
      chunks.push(chunk);
    }
    context.req.raw = new Request(url, { method, headers, signal, body: Buffer.concat(chunks) });
    return next();
  };
}

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, Hono } from 'hono';
import { pageHeaders } from '../page-headers';

/** The built renderer, and nothing else on the disk. It holds no memory text, so it takes no token. */
export function pageRoutes(folder: string): Hono {
  const send = async (context: Context, name: string, caching: string): Promise<Response> => {
    const bytes = await readFile(path.join(folder, name)).catch(() => null);
    if (!bytes) return context.notFound();
    // The window's policy, but for the page's way back to this server.
    const headers = { ...pageHeaders(name, "connect-src 'self'"), 'Cache-Control': caching };
    return context.body(new Uint8Array(bytes), 200, headers);
  };
  const routes = new Hono();
  routes
    .get('/', (context) => send(context, 'index.html', 'no-store'))
    .get('/favicon.ico', (context) => context.body(null, 204))
    .get('/assets/:name{[\\w-][\\w.-]*}', (context) =>
      // An asset's name holds a hash of its content.
      send(context, `assets/${context.req.param('name')}`, 'max-age=31536000, immutable'),
    );
  return routes;
}

import os from 'node:os';
import { Hono } from 'hono';
import { streamText } from 'hono/streaming';
import type { WinnowEvent } from '@shared/api';
import { type BrowserSession, REVIEW_ROUTES } from '@shared/http';
import { createApi } from '../../services/api';
import type { Environment } from '../../services/workspace';
import { dispatch } from '../dispatch';

const KEEP_ALIVE_MS = 25_000;

export interface ReviewOptions {
  roots: string[];
  environment: Environment;
  /** The folder of sample roots. */
  samples: string;
}

export interface ReviewRoutes {
  routes: Hono;
  /** Resolves once the calls that are under way have been answered. */
  settled: () => Promise<unknown>;
}

/** The window's contract over HTTP. Whoever mounts it checks the token. */
export function reviewRoutes({ roots, environment, samples }: ReviewOptions): ReviewRoutes {
  const pages = new Set<(line: string) => void>();
  const emit = (event: WinnowEvent): void => {
    if (event.type === 'notice' && pages.size === 0) environment.notify(event.message);
    for (const send of pages) send(JSON.stringify(event));
  };
  const api = createApi({ ...environment, samples, emit });
  const underWay = new Set<Promise<unknown>>();
  const session: BrowserSession = { initialRoot: roots[0] ?? null, userFolder: os.homedir() };

  const routes = new Hono();
  routes
    .get(REVIEW_ROUTES.session, (context) => context.json(session))
    .get(REVIEW_ROUTES.events, (context) =>
      streamText(context, async (stream) => {
        const send = (line: string): void => void stream.writeln(line);
        const keepAlive = setInterval(send, KEEP_ALIVE_MS, '');
        pages.add(send);
        send('');
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        pages.delete(send);
        clearInterval(keepAlive);
      }),
    )
    .post(`${REVIEW_ROUTES.call}/:method`, async (context) => {
      const params = await context.req.json<unknown>().catch(() => undefined);
      if (params === undefined) {
        return context.json({ error: "The body is not valid JSON. Send the method's parameters as an object." }, 400);
      }
      const reply = dispatch(api, context.req.param('method'), params);
      underWay.add(reply);
      return Response.json(await reply.finally(() => underWay.delete(reply)));
    });
  return { routes, settled: () => Promise.all(underWay) };
}

import os from 'node:os';
import { Hono } from 'hono';
import { streamText } from 'hono/streaming';
import type { WinnowEvent } from '@shared/api';
import { type BrowserSession, REVIEW_ROUTES, TAB_HEADER } from '@shared/http';
import { createApi, type Environment } from '../../services/api';
import { Tabs } from './tabs';
import { savedTheme, saveTheme, themeChoiceSchema } from './theme';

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
  const emit = (event: WinnowEvent): void => {
    const { streams } = tabs;
    if (event.type === 'notice' && streams.length === 0) environment.notify(event.message);
    for (const send of streams) send(JSON.stringify(event));
  };
  const tabs: Tabs = new Tabs(createApi({ ...environment, samples, emit }));
  const underWay = new Set<Promise<unknown>>();
  const session: BrowserSession = { initialRoot: roots[0] ?? null, userFolder: os.homedir() };

  const routes = new Hono();
  routes
    .get(REVIEW_ROUTES.session, (context) => context.json({ ...session, theme: savedTheme(environment.home) }))
    .post(REVIEW_ROUTES.theme, async (context) => {
      const choice = themeChoiceSchema.safeParse(await context.req.json<unknown>().catch(() => undefined)).data;
      if (!choice) return context.json({ error: 'Send {"theme": "system"}, "light" or "dark".' }, 400);
      saveTheme(environment.home, choice.theme);
      return context.json(choice);
    })
    .get(REVIEW_ROUTES.events, (context) =>
      streamText(context, async (stream) => {
        const send = (line: string): void => void stream.writeln(line);
        const keepAlive = setInterval(send, KEEP_ALIVE_MS, '');
        const disconnect = tabs.connect(context.req.header(TAB_HEADER) ?? '', send);
        send('');
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        clearInterval(keepAlive);
        await disconnect();
      }),
    )
    .post(`${REVIEW_ROUTES.call}/:method`, async (context) => {
      const params = await context.req.json<unknown>().catch(() => undefined);
      if (params === undefined) {
        return context.json({ error: "The body is not valid JSON. Send the method's parameters as an object." }, 400);
      }
      const reply = tabs.call(context.req.header(TAB_HEADER) ?? '', context.req.param('method'), params);
      underWay.add(reply);
      return Response.json(await reply.finally(() => underWay.delete(reply)));
    });
  return { routes, settled: () => Promise.all(underWay) };
}

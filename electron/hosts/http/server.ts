import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { errorInfo, WinnowError } from '@shared/errors';
import { REVIEW_ROUTES, TOKEN_FRAGMENT } from '@shared/http';
import { causeOf, codeOf } from '../../adapters/disk/causes';
import { limitBody, newToken, ownPageOnly, requireToken } from './guards';
import { pageRoutes } from './page';
import { restRoutes } from './rest';
import { type ReviewOptions, reviewRoutes } from './review';

const LOOPBACK = '127.0.0.1';
/** The same at every start, so that a tunnel can be set up once. */
const USUAL_PORT = 7466;
/** A reviewer sends edited files. */
const LARGEST_BODY = 8 * 1024 * 1024;
const GRACE_MS = 10_000;

export interface ServerOptions extends ReviewOptions {
  /** The folder of the built renderer. */
  renderer: string;
  /** 0 is any free port. Without one: the usual port if it is free, else any. */
  port?: number;
}

export interface RunningServer {
  /** Carries the reviewer's token. */
  reviewUrl: string;
  agentToken: string;
  /** Gives the calls that are under way a moment to finish, then hangs up. */
  stop: () => Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { roots, environment, renderer, port } = options;
  const [reviewerToken, agentToken] = [newToken(), newToken()];
  const review = reviewRoutes(options);
  const app = new Hono()
    .use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }), ownPageOnly)
    .use(async (context, next) => {
      await next();
      if (!context.res.headers.has('Cache-Control')) context.header('Cache-Control', 'no-store');
    })
    .use(
      REVIEW_ROUTES.all,
      requireToken(reviewerToken, 'Open the whole address that "winnow serve" printed; it changes at every start.'),
      limitBody(LARGEST_BODY),
    )
    .use(
      '/api/v1/*',
      requireToken(agentToken, 'Send the agent token that "winnow serve" printed, as "Authorization: Bearer TOKEN".'),
    )
    .route('/', review.routes)
    .route('/api/v1', restRoutes({ roots, environment }))
    .route('/', pageRoutes(renderer))
    .notFound((context) => context.json({ error: `There is no ${context.req.method} ${context.req.path}.` }, 404))
    .onError((error, context) => context.json({ error: errorInfo(error).message }, 500));

  const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void respond(request, response));
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port);

  const bound = server.address() as AddressInfo;
  return {
    reviewUrl: `http://${bound.address}:${bound.port}/${TOKEN_FRAGMENT}${reviewerToken}`,
    agentToken,
    stop: async () => {
      server.close();
      await Promise.race([review.settled(), delay(GRACE_MS, null, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const problem = codeOf(error) === 'EADDRINUSE' ? 'is already in use' : `cannot be opened: ${causeOf(error)}`;
    throw new WinnowError(
      'failed',
      `Port ${port} ${problem}. Choose another with --port, or any free one with --port 0.`,
    );
  }
}

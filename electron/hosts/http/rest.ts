import { type Context, Hono } from 'hono';
import { errorInfo, WinnowError } from '@shared/errors';
import { messageOf } from '../../services/agent/bounds';
import { NotFound } from '../../services/agent/requests';
import { AgentService } from '../../services/agent/service';
import type { Environment } from '../../services/api';
import { limitBody } from './guards';

const LARGEST_BODY = 16_384;
/** Above the limit of an answer, whose own message says more. */
const LARGEST_FINDINGS = 2 * 1024 * 1024;
const NUMBERS = ['offset', 'limit', 'page', 'pageBytes'];
const STATUS = { usage: 400, halted: 409, cancelled: 500, failed: 500 } as const;

/** What an agent's token reaches. Whoever mounts it checks the token. */
export function restRoutes({ roots, environment }: { roots: string[]; environment: Environment }): Hono {
  const service = new AgentService(roots, environment);
  const routes = new Hono();
  routes.post('/findings', limitBody(LARGEST_FINDINGS), async (context) =>
    context.json(await service.ask('submitFindings', await bodyOf(context))),
  );
  routes.use(limitBody(LARGEST_BODY));
  routes.get('/next', async (context) => context.json(await service.ask('readNext', queryOf(context))));
  for (const name of ['dream', 'plan'] as const)
    routes.post(`/${name}`, async (context) => context.json(await service.ask(name, await bodyOf(context))));
  for (const name of ['status', 'contradictions', 'cycles', 'search'] as const)
    routes.get(`/${name}`, async (context) => context.json(await service.ask(name, queryOf(context))));
  routes.get('/plans/:planId', async (context) =>
    context.json(await service.ask('readPlan', { ...queryOf(context), planId: context.req.param('planId') })),
  );
  routes.all('*', ({ req }) => {
    throw new NotFound(
      `There is no route ${req.method} ${req.path}. Use POST dream, plan or findings, or GET status, next, plans/ID, contradictions, cycles or search.`,
    );
  });
  routes.onError((error, context) =>
    context.json({ error: messageOf(error) }, error instanceof NotFound ? 404 : STATUS[errorInfo(error).code]),
  );
  return routes;
}

async function bodyOf({ req }: Context): Promise<unknown> {
  const text = await req.text();
  try {
    return JSON.parse(text);
  } catch {
    throw new WinnowError('usage', 'The body is not JSON. Send an object such as {"agentId": "pip"}.');
  }
}

function queryOf({ req }: Context): Record<string, unknown> {
  const given = Object.entries(req.query()).flatMap(([key, value]): [string, unknown][] => {
    if (!NUMBERS.includes(key)) return [[key, value]];
    return value ? [[key, Number(value)]] : [];
  });
  return Object.fromEntries(given);
}

import fs from 'node:fs';
import path from 'node:path';
import { Hono } from 'hono';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { NO_STATS } from '@shared/dream';
import type { Graph } from '@shared/graph';
import { RootState } from '../../adapters/state/root-state';
import type { RunRecord } from '../../adapters/state/run-record';
import type { PacketPage } from '../../services/agent/packet-pages';
import { dream } from '../../services/dream/dream';
import { ReviewSession } from '../../services/review/review-session';
import { workspaceAt } from '../../services/workspace/workspace';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { restRoutes } from './rest';

interface Body {
  error: string;
  planId: string;
  file: string;
  total: number;
  next: number | null;
  items: { id: string; text: string; agentId: string; planIds: string[] }[];
}

const SECRET = ['ghp', 'Zq8rT2mK9vXw4LpN7cHd3YbF6sJa1GeU5oRi'].join('_');
const KILN = {
  'memory/projects/kiln.md': '# Kiln\n\n- The kiln burner is serviced each spring.\n- Clay is dear when it rains.\n',
};

function serve({ root, home }: Scratch, ...others: string[]) {
  const notices: string[] = [];
  const environment = { home, notify: (message: string) => void notices.push(message) };
  const app = new Hono().route('/api/v1', restRoutes({ roots: [root, ...others], environment }));
  const call = async (route: string, sent?: object | string) => {
    const body = typeof sent === 'object' ? JSON.stringify(sent) : sent;
    const response = await app.request(`/api/v1/${route}`, { method: body === undefined ? 'GET' : 'POST', body });
    const text = await response.text();
    return { status: response.status, text, body: JSON.parse(text) as Body };
  };
  return { call, notices, workspace: workspaceAt(root, environment) };
}

describe('the REST routes', () => {
  it('dream, log the cycle and leave the root as it was', async () => {
    const scratch = Scratch.ofSample('tiered');
    const before = scratch.contents();
    const { call } = serve(scratch);
    const { status, body } = await call('dream', { agentId: 'agent' });
    expect(status).toBe(200);
    expect(body).toEqual({
      agentId: 'agent',
      cycleType: 'full',
      stats: Object.fromEntries(Object.keys(NO_STATS).map((key) => [key, expect.any(Number)])),
      status: 'pending_review',
      planId: expect.any(String) as string,
    });
    expect((await call(`plans/${body.planId}?part=insights`)).body).toMatchObject({ cycleType: 'full' });
    expect((await call('cycles?agentId=agent')).body).toMatchObject({ total: 1, items: [{ status: 'completed' }] });
    expect((await call('status')).body.items).toMatchObject([{ agentId: 'agent', planIds: [body.planId] }]);
    expect((await call('contradictions?agentId=agent')).body.total).toBeGreaterThan(0);
    expect(scratch.contents()).toEqual(before);
  });

  it('save a plan that can be paged, and that the person can apply', async () => {
    const scratch = Scratch.ofSample('tiered');
    const before = scratch.contents();
    const { call, notices } = serve(scratch);
    const { planId, file, total } = (await call('plan', { agentId: 'agent' })).body;
    const ids = new Set<string>();
    for (let offset: number | null = 0; offset !== null;) {
      const { items, next }: Body = (await call(`plans/${planId}?limit=3&offset=${offset}`)).body;
      for (const { id } of items) ids.add(id);
      offset = next;
    }
    expect(ids.size).toBe(total);
    expect(notices.join()).toContain(file);
    expect(await scratch.run('apply', file, '--approve', 'safe')).toMatchObject({ code: 0 });
    expect(scratch.contents()).not.toEqual(before);
  });

  it('hand out a packet that holds still between pages, and take findings past the usual size', async () => {
    const scratch = tieredRoot(KILN);
    const other = tieredRoot();
    const { call, notices } = serve(scratch, other.root);
    expect(await call('next')).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(other.root) as string },
    });
    const agentId = `${scratch.root}${path.sep}`;
    const page = async (number: number) => {
      const query = new URLSearchParams({ agentId, tell: 'Clay is cheap now', pageBytes: '2000', page: `${number}` });
      return JSON.parse((await call(`next?${query}`)).text) as PacketPage;
    };
    const pages = [await page(1)];
    scratch.append('MEMORY.md', '\n- Written meanwhile.\n');
    while (pages.length < pages[0]!.pages) pages.push(await page(pages.length + 1));
    expect(pages.length).toBeGreaterThan(1);
    expect(new Set(pages.map(({ packet }) => packet)).size).toBe(1);
    expect(pages.map(({ text }) => text).join()).toContain('Clay is cheap now');

    const before = scratch.contents();
    const junk = {
      kind: 'junk',
      sure: true,
      why: 'Passing.',
      places: [{ path: 'memory/projects/kiln.md', line: 4, quote: 'Clay is dear' }],
    };
    const bad = Array.from({ length: 20 }, () => 'x'.repeat(1000));
    const { body } = await call('findings', { agentId, packet: pages[0]!.packet, findings: [junk, ...bad] });
    expect(body).toMatchObject({ accepted: 1, dropped: { length: 20 }, remaining: 1 });
    expect(notices.at(-1)).toContain('1 finding on');
    expect(scratch.contents()).toEqual(before);

    const { packet } = await page(1);
    expect((await call('findings', { agentId, packet: 'mistyped', findings: [] })).text).toContain(
      'none counts as read',
    );
    expect((await call('findings', { agentId, packet, findings: [] })).body).toMatchObject({ remaining: 0 });
    expect(await page(1)).toMatchObject({ packet: null, remaining: 0 });
  });

  it('leave an open review as it was', async () => {
    const { call, workspace } = serve(Scratch.ofSample('tiered'));
    const session = new ReviewSession(workspace);
    const { plan } = await session.scan({});
    const safe = plan.proposals.find(({ risk, heldBy, requires }) => risk === 'safe' && !heldBy[0] && !requires[0])!;
    workspace.state.saveDecisions({ verdicts: { [safe.id]: 'approve' }, answers: {} });
    const review = () => [workspace.state.decisions(), workspace.state.seenPlan(), workspace.state.ledger()];
    const before = review();
    for (const route of ['plan', 'dream']) expect((await call(route, { agentId: 'agent' })).status).toBe(200);
    expect(review()).toEqual(before);
    expect(await session.replan()).toBeNull();
  });

  it('count a search hit as an access, in the graph and in later dreams', async () => {
    const scratch = tieredRoot(KILN);
    const { call, workspace } = serve(scratch);
    const graph = () => scratch.json<Graph>('graph', scratch.root);
    const before = await graph();
    const { items } = (await call('search?agentId=agent&query=when are burners due')).body;
    expect(items).toMatchObject([{ path: 'memory/projects/kiln.md', line: 3 }]);
    const resonance = ({ nodes }: Graph) => nodes.find(({ id }) => id === items[0]!.id)!.resonance;
    expect(resonance(await graph())).toBeGreaterThan(resonance(before));
    const { planner } = await dream(workspace);
    expect(planner.audit.situation.options.dream?.hits).toEqual({ [items[0]!.id]: 1 });
  });

  it('mask secrets, and confirm no guess at one', async () => {
    const line = `- The deploy token is ${SECRET}.\n`;
    const { call } = serve(tieredRoot({ 'memory/projects/a.md': line, 'memory/projects/b.md': line }));
    const plan = await call('plan', { agentId: 'agent' });
    const search = await call('search?agentId=agent&query=deploy');
    expect(search.body.total).toBe(2);
    const findings = await call(`plans/${plan.body.planId}?part=findings`);
    for (const text of [plan.text, search.text, findings.text, fs.readFileSync(plan.body.file, 'utf8')])
      expect(text).not.toContain(SECRET.slice(4));
    expect((await call(`search?agentId=agent&query=${SECRET.slice(4, 20)}`)).body.total).toBe(0);
  });

  it('bound an answer, and count only the hits that it holds', async () => {
    const lines = Array.from({ length: 60 }, (_, at) => `- Glaze ${at} ${'runs and pools '.repeat(150)}\n`);
    const { call, workspace } = serve(tieredRoot({ 'memory/projects/glaze.md': lines.join('') }));
    const { text, body } = await call('search?agentId=agent&query=glaze&limit=50');
    expect(body.total).toBe(60);
    expect(text.length).toBeLessThan(31_000);
    expect(Object.keys(workspace.state.searchHits())).toEqual(body.items.map(({ id }) => id));
  });

  it.each([
    ['dream', '{"agentId"', 400, 'not JSON'],
    ['dream', {}, 400, 'agentId'],
    ['dream', { agentId: 'agent', cycleType: 'nap' }, 400, 'sws_only'],
    ['dream', { agentId: 'agent', approve: 'all' }, 400, 'approve'],
    ['dream', { agentId: 'nobody' }, 404, 'Use one of: agent'],
    ['dream', { agentId: 'x'.repeat(20_000) }, 413, 'larger'],
    ['search?agentId=agent', undefined, 400, 'query'],
    ['cycles?agentId=agent&limit=many', undefined, 400, 'limit'],
    ['plans/..%2Fsettings', undefined, 404, 'no plan'],
    ['apply', { agentId: 'agent' }, 404, 'no route'],
  ])('refuse bad input to %s (%#)', async (route, sent, status, words) => {
    const answer = await serve(tieredRoot()).call(route, sent);
    expect(answer.status).toBe(status);
    expect(answer.body).toEqual({ error: expect.stringContaining(words) as string });
  });

  it('tell apart two folders of one name by their paths', async () => {
    const [first, second] = [tieredRoot(), tieredRoot()];
    const { call, notices } = serve(first, second.root, path.join(first.root, '.'));
    expect(notices).toEqual([expect.stringContaining('2 roots are in folders named "agent"')]);
    expect(await call('plan', { agentId: 'agent' })).toMatchObject({ status: 400, body: { error: notices[0] } });
    expect((await call('status')).body.items.map(({ agentId }) => agentId)).toEqual([first.root, second.root]);
    expect((await call('plan', { agentId: second.root })).status).toBe(200);
  });

  it('leave an unfinished run to the person', async () => {
    const openRuns = vi.spyOn(RootState.prototype, 'openRuns').mockReturnValue([{ run: '00001' } as RunRecord]);
    onTestFinished(() => openRuns.mockRestore());
    const answer = await serve(tieredRoot()).call('plan', { agentId: 'agent' });
    expect(answer.status).toBe(409);
    expect(answer.body.error).toContain('interrupted');
  });
});

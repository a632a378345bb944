import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { NO_DECISIONS } from '@shared/decisions';
import { LLM_PROVIDERS } from '@shared/llm';
import type { Plan } from '@shared/plan';
import { builtinAnalyser } from '../engine/judgement/builtin';
import { audit } from '../engine/plan/audit';
import { Planner } from '../engine/plan/planner';
import { type Behaviour, fails, llmServer, type Received, says } from '../testing/llm-server';
import { NOW, Scratch, tieredRoot } from '../testing/scratch';
import { consulted } from './consultation';
import { readSituation, scan } from './scan';
import { openWorkspace } from './workspace';

const WORDED = 'The studio decided on stoneware.';
const workspaceOf = ({ root, home }: Scratch) => openWorkspace(root, { home, notify: () => undefined });
const worded = ({ proposals }: Plan) => proposals.filter(({ wordedBy }) => wordedBy);
const notices = ({ findings }: Plan) =>
  findings.filter(({ kind }) => kind === 'analysis').map(({ message }) => message);
const everything = (scratch: Scratch) => Object.values(scratch.contents()).join('\n');

function twoMonths(): Scratch {
  return tieredRoot({
    'memory/daily/2026-10-05.md': '# 2026-10-05\n\n- Decided that the studio uses stoneware.\n',
    'memory/daily/2026-11-09.md': '# 2026-11-09\n\n- Decided that the studio sells stoneware mugs.\n',
  });
}

async function connect(scratch: Scratch, behave: (request: Received, index: number) => Behaviour, ...flags: string[]) {
  const { url, received } = await llmServer(behave);
  const set = await scratch.run('llm', 'set', '--provider', 'openai', '--url', url, '--model', 'tiny', ...flags);
  expect(set.code).toBe(0);
  return received;
}

it.each(LLM_PROVIDERS)('writes what was shown, and calls only while planning (%s)', async (provider) => {
  const scratch = twoMonths();
  const received = await connect(scratch, () => says(WORDED), '--provider', provider);
  const plan = await scratch.plan();
  expect(worded(plan).map(({ risk, reason }) => [risk, reason.includes('An LLM worded')])).toEqual([
    ['review', true],
    ['review', true],
  ]);
  expect((await scratch.plan()).proposals).toEqual(plan.proposals);
  expect((await scratch.run('diff', scratch.planFile, '--approve', 'all')).out).toContain(`+${WORDED}`);
  expect((await scratch.run('diff', scratch.planFile, '--approve', 'safe')).out).not.toContain(WORDED);
  expect(await scratch.apply('--approve', 'all')).toMatchObject({ code: 0, held: [] });
  expect(everything(scratch)).toContain(WORDED);
  expect((await scratch.plan()).proposals).toEqual([]);
  expect((await scratch.plan('--no-llm')).proposals).toEqual([]);
  expect(received).toHaveLength(2);
});

it('keeps to an extractive plan although answers came later', async () => {
  const scratch = twoMonths();
  const received = await connect(scratch, () => says(WORDED));
  await scratch.plan('--no-llm');
  expect(received).toEqual([]);
  await scratch.run('plan', scratch.root, '--now', NOW);
  await scratch.apply('--approve', 'all');
  expect(everything(scratch)).not.toContain(WORDED);
  expect((await scratch.plan()).proposals).toEqual([]);
});

it('writes nothing when the wording that was shown is gone', async () => {
  const scratch = twoMonths();
  await connect(scratch, () => says(WORDED));
  await scratch.plan();
  const before = scratch.contents();
  fs.rmSync((await workspaceOf(scratch)).state.llmFolder(), { recursive: true });
  expect(await scratch.run('apply', scratch.planFile, '--approve', 'all')).toMatchObject({ code: 3 });
  expect(scratch.contents()).toEqual(before);
});

it.each<[Behaviour, string, number]>([
  ['As a language model…', 'was not the JSON', 2],
  [says('Gustav decided on stoneware.'), '“Gustav”, which is in no source', 2],
  [fails(429, { 'retry-after': '900' }), 'limiting the rate', 1],
])('falls back to the extractive plan with one finding %#', async (behaviour, cause, calls) => {
  const scratch = twoMonths();
  const { proposals } = await scratch.plan();
  const received = await connect(scratch, () => behaviour);
  const plan = await scratch.plan();
  expect([plan.proposals, notices(plan), received.length]).toEqual([
    proposals,
    [expect.stringContaining(cause)],
    calls,
  ]);
});

it('stops at the cap, and leaves no work for a second plan', async () => {
  const scratch = twoMonths();
  const received = await connect(scratch, () => says(WORDED), '--max-calls', '1');
  expect(notices(await scratch.plan())).toEqual([expect.stringContaining('cap of 1 call')]);
  await scratch.apply('--approve', 'all');
  expect([(await scratch.plan()).proposals, received.length]).toEqual([[], 1]);
});

it.each(['tiered', 'impressions'] as const)('leaves the %s sample settled', async (layout) => {
  const scratch = Scratch.ofSample(layout);
  await connect(scratch, ({ sources, draft }) => {
    const isMerge = sources.includes(draft ?? '');
    return says(
      isMerge ? `${draft}!` : (sources[0]?.replace(/[^\p{L}\s\d:,.’'-]/gu, '').split('\n')[0] ?? ''),
      'unsure',
    );
  });
  expect(worded(await scratch.plan()).length).toBeGreaterThan(0);
  expect(await scratch.apply('--approve', 'all', '--defer', 'all')).toMatchObject({ code: 0, held: [] });
  expect((await scratch.plan()).proposals).toEqual([]);
});

it('words a merge under an id of its own', async () => {
  const scratch = tieredRoot({
    'MEMORY.md': '# Memory\n\n- Priya fires the gas kiln in the yard on Fridays\n',
    'memory/preferences/kiln.md':
      '# Kiln\n\n- Priya fires the gas kiln in the yard on Fridays, because the flue draws best then\n- Glazes are kept dry\n',
  });
  const { proposals } = await scratch.plan();
  await connect(scratch, () =>
    says('On Fridays, Priya fires the gas kiln in the yard because the flue draws best then'),
  );
  const [merge] = worded(await scratch.plan());
  expect(merge?.kind).toBe('merge');
  expect(proposals.map(({ id }) => id)).not.toContain(merge?.id);
  await scratch.apply('--approve', 'all');
  expect(scratch.read('MEMORY.md')).toContain(
    '- On Fridays, Priya fires the gas kiln in the yard because the flue draws best then\n',
  );
});

it('gives a second opinion on a possible row, without its secret', async () => {
  const scratch = tieredRoot({
    'MEMORY.md': '# Memory\n\n- The kiln controller listens on port 8080\n- Controller password: Gl4ze-Fire-91\n',
    'memory/preferences/kiln.md': '# Kiln\n\n- The kiln controller listens on port 9090\n',
  });
  const received = await connect(scratch, () => says('The ports differ.', 'contradiction'));
  const workspace = await workspaceOf(scratch);
  const audited = await audit(readSituation(workspace, { now: new Date(NOW), options: {} }), {}, builtinAnalyser);
  for (const { row, sides } of audited.contradictions) {
    row.confidence = 'possible';
    sides[0].entry.statement.parents = ['Reach it with Gl4ze-Fire-91'];
  }
  const plan = new Planner(await consulted(workspace, audited, undefined, {})).plan(scratch.root, NO_DECISIONS);
  expect(plan.contradictions).toMatchObject([{ confidence: 'possible', opinion: 'contradiction' }]);
  expect(plan.contradictions[0]?.why).toContain('The ports differ.');
  expect(JSON.stringify(received)).toContain('Reach it with ••••••');
  expect(JSON.stringify(received)).not.toContain('Gl4ze');
});

it('is cancelled with the scan', async () => {
  const scratch = twoMonths();
  const controller = new AbortController();
  await connect(scratch, () => () => controller.abort());
  const scanned = scan(await workspaceOf(scratch), { now: new Date(NOW), options: {} }, controller);
  await expect(scanned).rejects.toMatchObject({ code: 'cancelled' });
});

describe('winnow llm', () => {
  it('is off until it is set, says what is sent, and stores no key', async () => {
    vi.stubEnv('WINNOW_LLM_KEY', 'k-123');
    onTestFinished(() => void vi.unstubAllEnvs());
    const scratch = new Scratch();
    expect(await scratch.json('llm', 'status')).toMatchObject({ settings: null });
    expect(await scratch.run('llm', 'test')).toMatchObject({ code: 2 });
    const received = await connect(scratch, ({ draft = '' }, index) => (index ? fails(401) : says(draft)));
    expect((await scratch.run('llm', 'status')).out).toMatch(/secrets masked, to 127\.0\.0\.1:\d+ on this machine/);
    expect(await scratch.json('llm', 'test')).toMatchObject({ ok: true, code: 0 });
    expect(await scratch.json('llm', 'test')).toMatchObject({ ok: false, code: 1 });
    expect(received[0]?.headers.authorization).toBe('Bearer k-123');
    expect(fs.readFileSync(path.join(scratch.home, 'llm.json'), 'utf8')).not.toContain('k-123');
    expect(await scratch.json('llm', 'off')).toMatchObject({ settings: null });
  });

  it.each([
    [[], '--url'],
    [['--url', 'localhost:8080'], 'http://'],
    [['--url', 'http://me:key@localhost/v1'], 'no login'],
    [['--url', 'http://localhost/v1', '--max-calls', 'many'], 'whole number'],
  ])('refuses %j', async (flags, cause) => {
    const { code, err } = await new Scratch().run('llm', 'set', '--provider', 'openai', '--model', 'tiny', ...flags);
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
  });
});

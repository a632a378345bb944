import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LAYOUT_NAMES, type Plan } from '@shared/plan';
import { addDays } from '../../engine/documents/dates';
import { artifactsIn } from '../../engine/dream/artifacts';
import { ALL_PHASES } from '../../engine/dream/dream';
import { ledgerKey } from '../../engine/contract/ledger';
import { NOW, Scratch, tieredRoot } from '../../testing/scratch';
import { cyclesOf } from './dream';
import { submitAnswer } from '../reading/reading';
import { openWorkspace } from '../workspace/open';

const dream = (scratch: Scratch, ...flags: string[]) =>
  scratch.json<Required<Plan>>(
    'dream',
    scratch.root,
    '--now',
    NOW,
    '--analysis',
    'builtin',
    '--out',
    scratch.planFile,
    ...flags,
  );
const approve = (scratch: Scratch) => scratch.apply('--approve', 'all', '--defer', 'all');
const workspaceOf = ({ root, home }: Scratch) => openWorkspace(root, { home, notify: () => undefined });
const observation = (fields = '') =>
  `---\ncreated: 2026-12-17\ntype: observation\n${fields}---\n\n- A heron stood in the race.\n`;
const KILN = {
  'memory/projects/kiln.md': '# Kiln\n\n- The gas kiln burner is serviced each spring by the supplier.\n',
  'memory/lessons/soot.md': '# Soot\n\n- Soot on the gas kiln burner spoils white glaze.\n',
  'memory/daily/2026-12-20.md': '- Cleaned the gas kiln burner with a wire brush.\n',
};

describe("a dream's insights", () => {
  const SOOT = { path: 'memory/lessons/soot.md', line: 3, quote: 'spoils white glaze' };
  const SERVICE = { path: 'memory/projects/kiln.md', line: 3, quote: 'serviced each spring' };
  const ORDERS = { path: 'memory/projects/shop.md', line: 3, quote: 'peak in February' };
  const WITHIN = 'Servicing the burner protects the white glaze.';
  const ACROSS = 'The burner is serviced only after the busiest month.';

  async function read(): Promise<Scratch> {
    const scratch = tieredRoot({ ...KILN, [ORDERS.path]: '# Shop\n\n- Wedding orders for plates peak in February.\n' });
    const findings = [
      { kind: 'insight', sure: true, why: WITHIN, places: [SOOT, SERVICE] },
      { kind: 'insight', sure: true, why: ACROSS, places: [SERVICE, ORDERS] },
    ];
    const submission = submitAnswer(await workspaceOf(scratch), JSON.stringify({ findings }), { by: 'a reader' });
    expect(submission).toEqual({ accepted: 2, dropped: [] });
    return scratch;
  }

  it('hold no synthesis without a reader, and the notes say why', async () => {
    const { dream: outcome } = await dream(Scratch.ofSample('journal'), '--seed', '7', '--cycle', 'rem_only');
    expect(outcome.stats.phase4_novelSynapses).toBeGreaterThan(0);
    expect(outcome).toMatchObject({ insights: [], stats: { phase5_synthesesCreated: 0 } });
    expect(outcome.notes).toEqual([expect.stringContaining('Insights come from a reader')]);
  });

  it("are the reader's, each told once: as its cluster's summary, or else as a synthesis", async () => {
    const scratch = await read();
    const plan = await dream(scratch);
    expect(plan.proposals.flatMap(({ foundBy, kind }) => (foundBy ? kind : []))).toEqual(['summarize', 'relate']);
    expect(plan.dream).toMatchObject({
      insights: [
        { kind: 'summary', text: WITHIN, sources: { length: 3 } },
        { kind: 'synthesis', text: ACROSS, sources: [{ path: SERVICE.path }, { path: ORDERS.path }] },
      ],
      stats: { phase3_consolidations: 1, phase5_synthesesCreated: 1 },
      notes: [],
    });
    await approve(scratch);
    expect((await dream(scratch)).dream.insights).toEqual([]);
    await scratch.undo();
    const { insights } = (await dream(scratch, '--cycle', 'rem_only')).dream;
    expect(insights.map(({ kind, text }) => `${kind}: ${text}`).sort()).toEqual(
      [WITHIN, ACROSS].map((text) => `synthesis: ${text}`),
    );
  });

  it('lapse with the text that they cite', async () => {
    const scratch = await read();
    scratch.write({ [ORDERS.path]: '# Shop\n\n- Orders are even all year.\n' });
    expect((await dream(scratch, '--cycle', 'rem_only')).dream.insights).toMatchObject([{ text: WITHIN }]);
  });
});

describe('a dream', () => {
  it.each(LAYOUT_NAMES)('gives the same plan for the same seed on the %s sample, and can be undone', async (layout) => {
    const scratch = Scratch.ofSample(layout);
    const before = scratch.contents();
    const [first, second] = [
      await dream(scratch, '--seed', '7', '--save-artifacts'),
      await dream(scratch, '--seed', '7', '--save-artifacts'),
    ];
    expect(first.dream.failures).toEqual([]);
    expect(second.proposals).toEqual(first.proposals);
    expect(scratch.contents()).toEqual(before);
    const { applied } = await approve(scratch);
    expect(applied).toEqual(first.proposals.map(({ id }) => id));
    if (applied.length) await scratch.undo();
    expect(scratch.contents()).toEqual(before);
    expect((await workspaceOf(scratch)).state.ledger()).toEqual({});
  });

  it('keeps a summary only once approved, without a secret, and saves it only when asked', async () => {
    const scratch = tieredRoot({
      ...KILN,
      'memory/lessons/key.md': '- The gas kiln burner password: hunter2Xq9vLm3\n',
    });
    const { state } = await workspaceOf(scratch);
    const plan = await dream(scratch, '--cycle', 'consolidation_only');
    expect(plan.dream.insights).toMatchObject([{ kind: 'summary', sources: { length: 3 } }]);
    expect(plan.dream.insights[0]?.text).toMatch(/spoils white glaze \[\d]/);
    expect(plan.out).not.toContain('hunter2');
    expect(artifactsIn(state.ledger())).toEqual([]);
    expect(await approve(scratch)).toMatchObject({ files: [] });
    expect(artifactsIn(state.ledger())).toHaveLength(1);
    expect((await dream(scratch, '--cycle', 'consolidation_only')).proposals).toEqual([]);
    await dream(scratch, '--cycle', 'consolidation_only', '--save-artifacts');
    expect((await approve(scratch)).files.join()).toContain('memory/analysis/dream-');
  });

  it('takes one slice in a month of nights', async () => {
    const entries = Array.from({ length: 21 }, (_, at) => [
      `memory/lessons/n${at}.md`,
      `---\ncreated: ${addDays('2026-06-01', at * 5)}\n---\n\n- ${String.fromCharCode(97 + at).repeat(5)} matters\n`,
    ]);
    const scratch = tieredRoot(Object.fromEntries(entries) as Record<string, string>);
    const slices = [];
    for (let night = 0; night <= 30; night++) {
      const { proposals } = await dream(scratch, '--cycle', 'pruning_only', '--now', addDays('2026-12-01', night));
      if (proposals.length && (await approve(scratch)).files.length) slices.push(night);
    }
    expect(slices).toEqual([0, 30]);
    expect(Object.keys(scratch.contents()).join()).toContain('memory/lessons/archive/n');
  }, 30_000);

  it('prunes an old observation, unless a journal, pin, retention or decision holds it', async () => {
    const scratch = tieredRoot({
      'memory/lessons/goes.md': observation(),
      'memory/lessons/pinned.md': observation('pinned: true\n'),
      'memory/lessons/pinned-in-winnow.md': observation(),
      'memory/lessons/retained.md': observation('retention: permanent\n'),
      'memory/decisions/decided.md': observation(),
      'memory/daily/2026-12-01.md': observation(),
    });
    (await workspaceOf(scratch)).state.updateLedger([
      { key: ledgerKey.pinned('memory/lessons/pinned-in-winnow.md'), value: 'pin' },
    ]);
    const { proposals } = await dream(scratch, '--cycle', 'pruning_only');
    expect(proposals.flatMap(({ kind, files }) => (kind === 'prune' ? files : []))).toEqual(['memory/lessons/goes.md']);
  });

  it.each([
    [0.1, 0],
    [0.099, 1],
  ])('drops a synapse of strength %d %d times', async (strength, dropped) => {
    const scratch = tieredRoot(KILN);
    const { nodes } = await scratch.json<{ nodes: { id: string; priority: number }[] }>(
      'graph',
      scratch.root,
      '--now',
      NOW,
    );
    const ids = nodes
      .filter(({ priority }) => priority > 1)
      .map(({ id }) => id)
      .sort();
    const key = ledgerKey.note(`synapse:association:${ids[0]}:${ids[1]}`);
    (await workspaceOf(scratch)).state.updateLedger([
      { key, value: JSON.stringify({ strength, since: '2026-12-26' }) },
    ]);
    expect((await dream(scratch, '--cycle', 'pruning_only')).dream.stats.phase2_synapsesPruned).toBe(dropped);
  });

  it.each([
    ['an empty root', {}, 0],
    ['a single memory', { 'mill.md': '- Sails are larch.\n' }, 1],
    ['no edges', { 'mill.md': '- Sails are larch.\n', 'shop.md': '- Flour sells well.\n' }, 2],
  ])('proposes nothing for %s', async (_name, files, scored) => {
    const plan = await dream(new Scratch({ 'MEMORY.md': '', ...files }));
    expect(plan).toMatchObject({ code: 0, proposals: [], dream: { stats: { phase1_resonanceUpdated: scored } } });
  });

  it('logs a phase that fails as failed, and goes on', async () => {
    const spy = vi.spyOn(ALL_PHASES, 'pruning').mockImplementation(() => {
      throw new Error('Broken.');
    });
    onTestFinished(() => spy.mockRestore());
    const scratch = tieredRoot(KILN);
    expect(await dream(scratch)).toMatchObject({ code: 1, dream: { stats: { phase3_consolidations: 1 } } });
    expect(cyclesOf(await workspaceOf(scratch))).toMatchObject([
      { status: 'failed', error: 'The pruning phase failed: Broken.' },
    ]);
  });

  it('refuses an unknown cycle type', async () => {
    const scratch = tieredRoot();
    const { code, err } = await scratch.run('dream', scratch.root, '--cycle', 'nap');
    expect(code).toBe(2);
    expect(err).toContain('sws_only');
  });
});

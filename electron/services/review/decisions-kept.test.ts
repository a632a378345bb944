import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { NO_DECISIONS } from '@shared/decisions';
import type { PlanOptions } from '@shared/options';
import { LAYOUT_NAMES, type Plan } from '@shared/plan';
import type { Review } from '@shared/review';
import type { Step } from '../../engine/contract/step';
import { fingerprint } from '../../engine/fingerprint';
import { NOW, Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';
import { cyclesOf } from '../dream/dream';
import { scan } from '../scan/scan';
import { workspaceAt } from '../workspace/workspace';

const LATER = '2026-12-25T13:00:00Z';
const TOMORROW = '2026-12-26T12:00:00Z';
const HERON = '\n- A heron stood by the gate.\n';
const EVERYTHING = { saveReport: true, markJournals: true, runNote: true, redact: true, catchUp: true };
const RACE = '- The mill race is dredged every autumn.\n';
const OVEN = '- The bread oven is fired with beech on Fridays.\n';
const MILL = 'memory/projects/mill.md';
const FILES = {
  'MEMORY.md': `# Memory\n\n${RACE}${OVEN}`,
  [MILL]: `# Mill\n\n${RACE}- Sails are larch.\n`,
  'memory/projects/bakery.md': `# Bakery\n\n${OVEN}- Rye sells best.\n`,
  'memory/projects/kiln.md': '# Kiln\n\n- The gas kiln burner is serviced each spring by the supplier.\n',
  'memory/lessons/soot.md': '# Soot\n\n- Soot on the gas kiln burner spoils white glaze.\n',
  'memory/lessons/heron.md': '---\ncreated: 2026-12-01\ntype: observation\n---\n\n- A heron stood in the pond.\n',
  'memory/daily/2026-11-03.md': '- Decided to sell bran by the sack.\n',
  'memory/daily/2026-12-20.md': '- Cleaned the gas kiln burner with a wire brush.\n',
};

const workspaceOf = ({ root, home }: Scratch) => workspaceAt(root, { home, notify: () => undefined });
const start = ({ home }: Scratch) => createApi({ home, samples: '', emit: () => undefined });
const verdictsOn = ({ plan }: Review) => Object.fromEntries(plan.proposals.map(({ id }) => [id, 'approve' as const]));
const idOf = ({ plan }: Review, title: RegExp) => plan.proposals.find((each) => title.test(each.title))!.id;

function setClock(now: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
  onTestFinished(() => void vi.useRealTimers());
}

async function stepsOf(scratch: Scratch, now: string, options: PlanOptions = {}) {
  const planner = await scan(workspaceOf(scratch), { now: new Date(now), options, analysis: 'builtin' });
  return planner.forecast(NO_DECISIONS).steps;
}

/** As the first release made it. */
const firstDigestOf = ({ proposal, unedited, digest }: Step) =>
  proposal.derived ? fingerprint(proposal.id, ...unedited.map((each) => ('text' in each ? each.text : ''))) : digest;

describe('ids and digests', () => {
  const marksOf = (steps: Step[]) => steps.map(({ proposal, digest }) => `${proposal.id} ${digest} ${proposal.kind}`);

  it.each(LAYOUT_NAMES)('of the %s sample outlast the clock and an unrelated line', async (layout) => {
    const scratch = Scratch.ofSample(layout);
    const steps = await stepsOf(scratch, NOW, EVERYTHING);
    const used = new Set(
      steps.flatMap(({ proposal: { files, sources } }) => [...files, ...sources.map((s) => s.path)]),
    );
    const unrelated = Object.keys(scratch.contents()).findLast((file) => file.endsWith('.md') && !used.has(file));
    scratch.append(unrelated ?? 'notes.txt', HERON);
    expect(marksOf(await stepsOf(scratch, LATER, EVERYTHING))).toEqual(marksOf(steps));
    // Tomorrow's report is another file.
    const lasting = (all: Step[]) => marksOf(all.filter(({ proposal }) => proposal.kind !== 'report'));
    expect(lasting(await stepsOf(scratch, TOMORROW, EVERYTHING))).toEqual(expect.arrayContaining(lasting(steps)));
  });

  it('are the same whether or not a file was stamped today, and follow what it would say', async () => {
    const readme = '---\nlast-updated: 2026-12-25\n---\n\n# Projects\n';
    const scratch = tieredRoot({ ...FILES, 'memory/projects/README.md': readme });
    const first = marksOf(await stepsOf(scratch, NOW));
    expect(marksOf(await stepsOf(scratch, TOMORROW))).toEqual(first);
    scratch.append('memory/daily/2026-11-03.md', '- Decided to close on Mondays.\n');
    const next = marksOf(await stepsOf(scratch, NOW));
    expect(first.filter((mark) => !next.includes(mark))).toContainEqual(expect.stringContaining('summarize'));
  });

  it('keep every decision on the tiered sample when a log grows, and a rejection once it is applied', async () => {
    setClock(NOW);
    const scratch = Scratch.ofSample('tiered');
    const { root } = scratch;
    const api = start(scratch);
    const first = await api.scan({ root });
    const writeUp = idOf(first, /^Write up/);
    const rejected = await api.decide({ root, verdicts: { [writeUp]: 'reject' } });
    const before = await api.decide({ root, verdicts: { ...verdictsOn(rejected), [writeUp]: 'reject' } });
    setClock(LATER);
    const log = Object.keys(scratch.contents()).findLast((file) => /daily\/2026-12.*\.md$/.test(file))!;
    scratch.append(log, HERON);
    const { seal } = before.outcome;
    const after = await api.replan({ root });
    expect(after).toMatchObject({ decisions: before.decisions, lost: [], stale: [], outcome: { seal } });
    await api.apply({ root, seal });
    setClock(TOMORROW);
    expect((await api.scan({ root })).plan.proposals.map(({ id }) => id)).not.toContain(writeUp);
  });

  it('that the first release stored still hold', async () => {
    setClock(NOW);
    const scratch = tieredRoot(FILES);
    const { root } = scratch;
    const { state } = workspaceOf(scratch);
    const steps = await stepsOf(scratch, NOW);
    expect(steps.some((step) => firstDigestOf(step) !== step.digest)).toBe(true);
    const verdicts = Object.fromEntries(steps.map(({ proposal }) => [proposal.id, 'approve' as const]));
    const rows = Object.fromEntries(
      steps.map((step) => [step.proposal.id, { title: step.proposal.title, digest: firstDigestOf(step) }]),
    );
    state.saveDecisions({ verdicts, answers: {} });
    state.saveSeenPlan({ disk: 'before a change', options: {}, rows, stale: [], lost: [] });
    setClock(TOMORROW);
    const api = start(scratch);
    expect(await api.scan({ root })).toMatchObject({ decisions: { verdicts }, lost: [] });

    const summary = steps.find(({ proposal }) => proposal.kind === 'summarize')!;
    state.updateLedger([{ key: `rejected:${firstDigestOf(summary)}`, value: 'Summarise' }]);
    expect((await stepsOf(scratch, NOW)).map(({ proposal }) => proposal.id)).not.toContain(summary.proposal.id);

    // From then on, what a summary says counts again.
    scratch.append('memory/daily/2026-11-03.md', '- Decided to close on Mondays.\n');
    expect((await api.replan({ root }))?.lost).toContain(summary.proposal.title);
  });
});

describe('decisions on maintenance', () => {
  async function decided() {
    setClock(NOW);
    const scratch = tieredRoot(FILES);
    const { root } = scratch;
    const api = start(scratch);
    const first = await api.scan({ root, redact: true });
    const [race, oven] = [idOf(first, /^Merge.*race/), idOf(first, /^Merge.*oven/)];
    const readme = idOf(first, /README of projects/);
    const { after } = (await api.proposalResult({ root, id: race })).diffs.find((diff) => diff.pathAfter === MILL)!;
    await api.editProposal({ root, id: race, files: [{ path: MILL, shown: after!, text: `${after}- Edited.\n` }] });
    const review = await api.decide({ root, verdicts: { [race]: 'approve', [oven]: 'reject', [readme]: 'approve' } });
    return { scratch, root, api, race, review };
  }

  it.each([
    ['a dream', { dream: { cycleType: 'full', seed: 7 } }],
    ['a single stage', { only: 'daily' }],
  ] as const)('outlast %s that is applied, and a restart', async (_name, options) => {
    const { scratch, root, api, race, review } = await decided();
    const other = await api.scan({ root, ...options });
    expect(other).toMatchObject({ lost: [], stale: [], outcome: { applied: [], remembered: 0 } });
    // A dream offers the same README, which the approval of maintenance's does not cover.
    const { id } = other.plan.proposals.find(({ derived, files }) => !derived && files.length > 0)!;
    await api.decide({ root, verdicts: { [id]: 'approve' } });
    expect((await api.apply({ root })).applied).toEqual([id]);
    expect(scratch.read(MILL)).toBe(FILES[MILL]);

    const restarted = start(scratch);
    expect(await restarted.unfinishedOptions({ root })).toEqual({ redact: true });
    const resumed = await restarted.scan({ root, redact: true });
    expect([resumed.decisions, resumed.lost, resumed.stale]).toEqual([review.decisions, [], []]);
    expect(resumed.plan.proposals.find(({ id }) => id === race)?.edited).toBe(true);
  });

  it('are named when their text changed during the dream, and the dream keeps its own', async () => {
    const { scratch, root, api, race, review } = await decided();
    const dreamt = await api.dream({ root, cycleType: 'consolidation_only' });
    await api.decide({ root, verdicts: verdictsOn(dreamt) });
    scratch.write({ [MILL]: '# Mill\n\n- Sails are larch.\n' });
    const resumed = await api.scan({ root });
    expect(resumed.lost).toEqual([review.plan.proposals.find(({ id }) => id === race)?.title]);
    expect(Object.values(resumed.decisions.verdicts).sort()).toEqual(['approve', 'reject']);
    const again = await api.dream({ root, cycleType: 'consolidation_only' });
    expect(Object.values(again.decisions.verdicts)).toEqual(['approve']);
  });

  it('name an edit whose row has gone, though it had no verdict', async () => {
    const { scratch, root, api, race } = await decided();
    await api.decide({ root, verdicts: { [race]: null } });
    scratch.write({ [MILL]: '# Mill\n\n- Sails are larch.\n' });
    expect((await api.replan({ root }))?.lost).toEqual([expect.stringMatching(/^Your edit of “Merge/)]);
  });
});

describe('the cycle log', () => {
  const NEWS = {
    'memory/lessons/flame.md': '# Flame\n\n- A yellow flame on the gas kiln burner means too little air.\n',
  };

  it.each(['app', 'command line'])('has what the %s applied after the agent wrote', async (host) => {
    setClock(NOW);
    const scratch = tieredRoot(FILES);
    const { root } = scratch;
    const api = start(scratch);
    const inApp = host === 'app';
    const plan = inApp
      ? (await api.dream({ root })).plan
      : await scratch.json<Plan>('dream', root, '--out', scratch.planFile);
    setClock(LATER);
    scratch.write(NEWS);
    if (inApp) await api.decide({ root, verdicts: verdictsOn((await api.replan({ root }))!) });
    const { run } = await (inApp ? api.apply({ root }) : scratch.apply('--approve', 'all'));

    const [cycle, ...others] = cyclesOf(workspaceOf(scratch));
    expect([cycle?.run, others]).toEqual([run, []]);
    expect(cycle?.stats.phase1_resonanceUpdated).toBe(plan.dream!.stats.phase1_resonanceUpdated + 1);
    expect(JSON.stringify(cycle?.insights)).toContain('yellow flame');
    if (inApp) expect(await api.dreamArtifacts({ root })).toMatchObject(cycle!.insights);
  });
});

import { expect, it, onTestFinished, vi } from 'vitest';
import type { WinnowEvent } from '@shared/api';
import type { RunResult } from '@shared/runs';
import { RootState } from '../../adapters/state/root-state';
import { applyPatch } from '../../testing/apply-patch';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const ALL = ['--approve', 'all', '--defer', 'all'];
const RACE = '- The mill race is dredged every autumn.\n';
const OVEN = '- The bread oven is fired with beech on Fridays.\n';
const [MILL, BAKERY] = ['memory/projects/mill.md', 'memory/projects/bakery.md'];

function installed(scratch: Scratch): Scratch {
  vi.stubEnv('OPENCLAW_WORKSPACE_DIR', scratch.root);
  onTestFinished(() => void vi.unstubAllEnvs());
  return scratch;
}

/** One merge changes the index, and another does not. */
const twoMerges = () =>
  installed(
    tieredRoot({
      'MEMORY.md': `# Memory\n\n${RACE}`,
      [MILL]: `# Mill\n\n${RACE}- Sails are larch.\n`,
      [BAKERY]: `# Bakery\n\n${OVEN}- Rye sells best.\n${OVEN}`,
    }),
  );
const ovens = (scratch: Scratch) => scratch.read(BAKERY).split(OVEN).length - 1;

it('holds what changes a guarded file, writes the rest, and still prints the diff', async () => {
  const scratch = twoMerges();
  const index = scratch.read('MEMORY.md');
  await scratch.plan();
  expect((await scratch.run('diff', scratch.planFile, ...ALL)).out).toContain('a/MEMORY.md');
  const result = await scratch.apply(...ALL);
  expect(result).toMatchObject({ code: 0, stale: [] });
  expect(result.err).toContain('--direct');
  expect(result.held).not.toEqual([]);
  expect(result.out).not.toContain('Begin Patch');
  expect([scratch.read('MEMORY.md'), ovens(scratch)]).toEqual([index, 1]);

  await scratch.plan();
  expect((await scratch.apply(...ALL, '--direct')).files).toContain('MEMORY.md');
  expect((await scratch.run('plan', scratch.root)).err).not.toContain('landed');
});

it('holds an undo of a guarded file, and undoes the rest', async () => {
  const scratch = twoMerges();
  const original = scratch.contents();
  await scratch.plan();
  await scratch.apply(...ALL, '--direct');
  const index = scratch.read('MEMORY.md');
  const result = await scratch.undo();
  expect(result).toMatchObject({ code: 0, stale: [] });
  expect(result.err).toContain('--direct');
  expect([scratch.read('MEMORY.md'), ovens(scratch)]).toEqual([index, 2]);
  expect(await scratch.undo('--direct')).toMatchObject({ code: 0, held: [] });
  expect(scratch.contents()).toEqual(original);
});

it('holds a restore to a guarded file', async () => {
  const scratch = installed(tieredRoot({ 'MEMORY.md': `# Memory\n\n${RACE}` }));
  await scratch.plan();
  scratch.write({ 'MEMORY.md': '# Memory\n' });
  const restore = (...flags: string[]) =>
    scratch.json<RunResult>('restore', scratch.root, 'MEMORY.md', '--line', '3', ...flags);
  expect(await restore()).toMatchObject({ code: 0, run: null, held: [expect.any(String)] });
  expect(scratch.read('MEMORY.md')).toBe('# Memory\n');
  await restore('--direct');
  expect(scratch.read('MEMORY.md')).toContain(RACE);
});

it('notices the patch that diff printed, once', async () => {
  const scratch = twoMerges();
  await scratch.plan();
  const { out } = await scratch.run('diff', scratch.planFile, ...ALL, '--format', 'apply-patch');
  const told = async () => (await scratch.run('plan', scratch.root)).err.includes('landed');
  expect(await told()).toBe(false);
  applyPatch(scratch.root, out);
  expect([await told(), await told()]).toEqual([true, false]);
});

it('ends where a direct write would, and remembers only once the patch has landed', async () => {
  const run = async (direct: boolean) => {
    const scratch = installed(Scratch.ofSample('journal'));
    const { root, home } = scratch;
    const events: WinnowEvent[] = [];
    const api = createApi({ home, samples: '', emit: (event) => events.push(event) });
    const { plan } = await api.scan({ root });
    const verdicts = Object.fromEntries(plan.proposals.map(({ id }) => [id, 'approve' as const]));
    expect((await api.decide({ root, verdicts })).outcome.guarded).toContain('MEMORY.md');
    const { handOver } = await api.apply({ root, direct });
    const notices = () => events.filter(({ type }) => type === 'notice');
    return { scratch, api, root, handOver, notices, ledger: () => new RootState(home, root).ledger() };
  };
  const written = await run(true);
  const { scratch, api, root, handOver, notices, ledger } = await run(false);
  const { outcome } = await api.scan({ root });
  expect(outcome.handedOver).toEqual(outcome.applied);
  const waiting = scratch.contents();
  expect(await api.handOverAgain({ root })).toEqual(handOver);
  expect(scratch.contents()).toEqual(waiting);
  expect(notices()).toEqual([]);
  expect(ledger()).not.toEqual(written.ledger());

  applyPatch(root, handOver?.message ?? '');
  expect(scratch.contents()).toEqual(written.scratch.contents());
  scratch.append('MEMORY.md', '- The agent went on writing.\n');
  await api.replan({ root });
  expect(notices()).toHaveLength(1);
  expect(ledger()).toEqual(written.ledger());
});

it('restores every byte when a held undo is then written directly', async () => {
  const scratch = installed(Scratch.ofSample('journal'));
  const original = scratch.contents();
  await scratch.plan();
  await scratch.apply(...ALL, '--direct');
  await scratch.undo();
  await scratch.undo('--direct');
  expect(scratch.contents()).toEqual(original);
});

import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { maintainerOf } from '../../../testing/maintainer';
import { Scratch } from '../../../testing/scratch';
import { addDays } from '../../documents/dates';
import { journal } from '.';

vi.setConfig({ testTimeout: 120_000 });
const { maintain, runOnce } = maintainerOf(journal);

function sample() {
  const scratch = Scratch.ofSample('journal');
  const paths = Object.keys(scratch.contents()).filter((path) => path.endsWith('.md'));
  return Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), scratch.read(path)]));
}

it('exercises every rule', async () => {
  const { plan } = await maintain(sample(), {
    markJournals: true,
    runNote: true,
    catchUp: true,
    thresholds: { bootstrapMaxChars: 1700 },
  });
  expect(new Set(plan.proposals.map(({ kind }) => kind))).toEqual(
    new Set(['merge', 'absolutize', 'prune', 'add', 'demote', 'mark', 'report']),
  );
  expect(plan.contradictions.length).toBeGreaterThan(1);
});

it('writes any subset of a plan, and the rest in the next run', async () => {
  const root = sample();
  const { plan } = await runOnce(root);
  const ids = plan.proposals.filter(({ derived, requires }) => !derived && !requires.length).map(({ id }) => id);
  const property = fc.asyncProperty(fc.subarray(ids), async (approved) => {
    const { applied, files } = await runOnce(root, { approves: ({ id }) => approved.includes(id) });
    expect(applied.toSorted()).toEqual(approved.toSorted());
    await maintain(files);
  });
  await fc.assert(property, { seed: 1225, numRuns: 8 });
});

it('rewords no journal or identity file in a year, and prunes a reminder only after its time', async () => {
  const root = sample();
  let run = await runOnce(root);
  const changed = [];
  for (let day = 1; day <= 365; day++) {
    const today = addDays('2026-12-25', day);
    run = await runOnce(run.files, { today, ledger: run.ledger });
    if (run.applied.length) changed.push(today);
  }
  expect(changed).toEqual(['2027-03-23']);
  for (const path of Object.keys(root).filter((each) => /\d{4}|SOUL|AGENTS/.test(each)))
    expect(run.files[path]).toBe(root[path]);
});

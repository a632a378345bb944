import path from 'node:path';
import { expect, it, vi } from 'vitest';
import type { WinnowEvent } from '@shared/api';
import type { Backlog } from '@shared/models';
import { cachedInference } from '../../adapters/models/cache/cached-inference';
import type { Inference } from '../../engine/judgement/models/inference';
import { tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

let gate = Promise.resolve();

/** Stands in for the models, and answers only once the gate is open. */
const standIn: Inference = {
  embed: (texts) => gate.then(() => texts.map(() => Float32Array.of(0, 0))),
};

vi.mock('../models/models', () => ({
  modelsStatus: () => ({ state: 'ready' }),
  openInference: (home: string, onBacklog?: (backlog: Backlog) => void) =>
    cachedInference(standIn, path.join(home, 'inference'), onBacklog),
}));

const RACE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';

async function whileReading() {
  let open!: () => void;
  gate = new Promise((resolve) => (open = resolve));
  const scratch = tieredRoot({
    'MEMORY.md': `# Memory\n\n${RACE}`,
    [MILL]: `# Mill\n\n${RACE}- Sails are larch.\n`,
    'memory/projects/sacks.md': `# Sacks\n\n${Array.from({ length: 220 }, (_, n) => `- Weighed sack${n}x.\n`).join('')}`,
  });
  const { root, home } = scratch;
  const events: WinnowEvent[] = [];
  const api = createApi({ home, samples: '', emit: (event) => events.push(event) });
  const { plan } = await api.scan({ root, meanwhile: true });
  const merge = plan.proposals.find(({ kind, files }) => kind === 'merge' && files.includes(MILL))!.id;
  const review = await api.decide({ root, verdicts: { [merge]: 'approve' } });
  const finish = () => {
    open();
    return vi.waitFor(() => expect(events.at(-1)).toEqual({ type: 'root-changed', root }), 20_000);
  };
  const backlog = () => events.findLast((event) => event.type === 'models-backlog')?.backlog;
  return { scratch, root, api, merge, review, open, finish, backlog };
}

it('shows the built-in plan, then that of the models with the same decisions', async () => {
  const { root, api, merge, review, finish, backlog } = await whileReading();
  expect(review.plan.analysis).toBe('builtin');
  expect(backlog()).toMatchObject({ done: 0 });
  expect(await api.replan({ root })).toBeNull();

  await finish();
  expect(backlog()).toBeNull();
  expect(await api.replan({ root })).toMatchObject({
    plan: { analysis: 'models' },
    outcome: { applied: [merge], seal: review.outcome.seal },
    stale: [],
    lost: [],
  });
  expect(await api.replan({ root })).toBeNull();
});

it('does not stand in when the models have seen everything', async () => {
  const { root, api, merge, finish } = await whileReading();
  await finish();
  await api.decide({ root, verdicts: { [merge]: null } });
  expect((await api.scan({ root, meanwhile: true })).plan.analysis).toBe('models');
});

it('follows files that change while the models read', async () => {
  const { scratch, root, api, finish } = await whileReading();
  scratch.write({ [MILL]: '# Mill\n\n- Sails are larch.\n' });
  expect((await api.replan({ root }))?.plan.analysis).toBe('builtin');
  await finish();
  expect(await api.replan({ root })).toMatchObject({ plan: { analysis: 'models' }, outcome: { applied: [] } });
});

it.each([false, true])('applies the built-in plan that was shown (models finished: %s)', async (isFinished) => {
  const { root, api, merge, review, open, finish, backlog } = await whileReading();
  if (isFinished) await finish();
  expect((await api.apply({ root, seal: review.outcome.seal })).applied).toEqual([merge]);
  expect(backlog()).toBeNull();
  open();
});

it('keeps the built-in plan when the models are stopped', async () => {
  const { root, api, open, backlog } = await whileReading();
  await api.cancelScan({ root });
  open();
  expect(backlog()).toBeNull();
  expect(await api.replan({ root })).toBeNull();
});

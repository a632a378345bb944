import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Decisions, Verdict } from '@shared/decisions';
import type { Review } from '@shared/review';
import { withUpdate } from '@shared/review-update';
import { LAYOUTS } from '../../engine/layouts/registry';
import { Planner } from '../../engine/plan/planner';
import { NOW, Scratch } from '../../testing/scratch';
import { createApi } from '../api';
import { scan } from '../scan/scan';
import { workspaceAt } from '../workspace/workspace';
import { fileDiffs } from './diffs';

function outcomeOf(planner: Planner, decisions: Decisions) {
  const { applied, held, changes } = planner.settle(decisions);
  const diffs = fileDiffs(changes, (text) => text);
  return { plan: planner.plan('', decisions), applied: applied.map(({ proposal }) => proposal), held, diffs };
}

describe.each(LAYOUTS.map(({ name }) => name))('on the %s sample', (layout) => {
  it('decisions taken one by one come to what they do when all rules run afresh', async () => {
    const { root, home } = Scratch.ofSample(layout);
    const workspace = workspaceAt(root, { home, notify: () => undefined });
    const planner = await scan(workspace, { now: new Date(NOW), options: { saveReport: true }, analysis: 'builtin' });
    const decisions: Decisions = { verdicts: {}, answers: {} };
    const verdict = fc.constantFrom<Verdict>('approve', 'approve', 'reject', 'defer');
    for (const [at, given] of fc.sample(fc.noBias(fc.tuple(fc.nat(), verdict)), { seed: 5, numRuns: 10 })) {
      const { proposals, contradictions } = planner.plan('', decisions);
      decisions.verdicts[proposals[at % proposals.length]!.id] = given;
      if (at % 3 === 0) for (const { id } of contradictions) decisions.answers[id] = { choice: 'defer' };
      // An approval that the plan lacks makes every stage run.
      const thorough = { ...decisions, verdicts: { ...decisions.verdicts, unknown: 'approve' as const } };
      expect(outcomeOf(planner, decisions)).toEqual(outcomeOf(new Planner(planner.audit), thorough));
    }
  });
});

describe('a caller that holds a review', () => {
  async function open() {
    const scratch = Scratch.ofSample('journal');
    const api = createApi({ home: scratch.home, samples: '', emit: () => undefined });
    const { root } = scratch;
    const held = await api.scan({ root });
    return { scratch, api, root, held, whole: (): Promise<Review> => api.decide({ root }) };
  }

  it('is sent no plan for an approval', async () => {
    const { api, root, held, whole } = await open();
    const verdicts = { [held.plan.proposals[0]!.id]: 'approve' as const };
    const update = await api.decideSince({ root, verdicts, since: held.revision });
    expect(update.plan).toBeUndefined();
    expect(withUpdate(held.plan, update)).toEqual(await whole());
  });

  it('is sent only the rows that a change on disk brought', async () => {
    const { scratch, api, root, held, whole } = await open();
    scratch.write({
      'memory/zinc.md': '# Zinc\n\n- The zinc tray needs a new lid.\n- The zinc tray needs a new lid.\n',
    });
    const update = (await api.replanSince({ root, since: held.revision }))!;
    expect(update.plan?.proposals.filter((each) => !Array.isArray(each))).toMatchObject([
      { files: ['memory/zinc.md'] },
    ]);
    expect(withUpdate(held.plan, update)).toEqual(await whole());
  });

  it('is sent all of it when the engine does not know its revision', async () => {
    const { api, root, whole } = await open();
    expect(await api.decideSince({ root, since: 'of another engine' })).toEqual(await whole());
  });
});

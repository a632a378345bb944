import fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { WinnowEvent } from '@shared/api';
import { LAYOUT_NAMES } from '@shared/plan';
import type { Review } from '@shared/review';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const RACE = '- The mill race is dredged every autumn.\n';
const OVEN = '- The bread oven is fired with beech on Fridays.\n';
const MILL = 'memory/projects/mill.md';
const BAKERY = 'memory/projects/bakery.md';

/** A second one on the same scratch is the app after a restart. */
function start({ home }: Scratch, disk?: typeof fs) {
  const events: WinnowEvent[] = [];
  const api = createApi({ home, fs: disk, samples: '', emit: (event) => events.push(event) });
  onTestFinished(async () => {
    await api.watch({ root: null });
  });
  return { api, events };
}

const mergeOf = ({ plan }: Review, file: string) =>
  plan.proposals.find(({ kind, files }) => kind === 'merge' && files.includes(file))?.id ?? '';

async function twoApproved(disk?: typeof fs) {
  const scratch = tieredRoot({
    'MEMORY.md': `# Memory\n\n${RACE}${OVEN}`,
    [MILL]: `# Mill\n\n${RACE}- Sails are larch.\n`,
    [BAKERY]: `# Bakery\n\n${OVEN}- Rye sells best.\n`,
  });
  const { root } = scratch;
  const { api, events } = start(scratch, disk);
  const first = await api.scan({ root });
  const [mill, bakery] = [mergeOf(first, MILL), mergeOf(first, BAKERY)];
  const review = await api.decide({ root, verdicts: { [mill]: 'approve', [bakery]: 'approve' } });
  const reword = () => {
    for (const file of ['MEMORY.md', MILL]) scratch.write({ [file]: scratch.read(file).replace('autumn', 'spring') });
  };
  return { scratch, root, api, events, mill, bakery, review, reword };
}

it.each(LAYOUT_NAMES)('adds no row in ten scans of the %s sample', async (layout) => {
  const scratch = Scratch.ofSample(layout);
  const { api } = start(scratch);
  const ids = async () => {
    const { plan, stale, lost } = await api.scan({ root: scratch.root });
    return [...[...plan.proposals, ...plan.contradictions].map(({ id }) => id), ...stale, ...lost];
  };
  const first = await ids();
  expect([...new Set(first)]).toEqual(first);
  for (let scans = 1; scans < 10; scans++) expect(await ids()).toEqual(first);
});

describe('a change on disk', () => {
  it.each(['open', 'closed'])('turns only its own row stale while the app is %s', async (state) => {
    const { scratch, root, api: first, mill, bakery, review, reword } = await twoApproved();
    reword();
    const api = state === 'open' ? first : start(scratch).api;
    const next = (await api.replan({ root }))!;
    expect(next.decisions.verdicts).toEqual({ [bakery]: 'approve' });
    expect(next.stale).toContain(mergeOf(next, MILL));
    expect(next.stale).not.toContain(bakery);
    expect(next.lost).toEqual([review.plan.proposals.find(({ id }) => id === mill)?.title]);

    await api.acknowledgeLost({ root });
    const decided = await api.decide({ root, verdicts: { [mergeOf(next, MILL)]: 'approve' } });
    expect(decided.lost).toEqual([]);
    expect(decided.stale).not.toContain(mergeOf(next, MILL));
  });

  it('stops Apply from writing a diff that was not seen', async () => {
    const { scratch, root, api, review, reword } = await twoApproved();
    reword();
    const before = scratch.contents();
    await expect(api.apply({ root })).rejects.toThrow(/nothing was written/);
    await api.replan({ root });
    await expect(api.apply({ root, seal: review.outcome.seal })).rejects.toThrow(/nothing was written/);
    expect(scratch.contents()).toEqual(before);
  });

  it('voids nothing when it leaves the diff as it was', async () => {
    const { scratch, root, api, review } = await twoApproved();
    scratch.append(MILL, '- The cap turns by hand.\n');
    expect(await api.replan({ root })).toMatchObject({ decisions: review.decisions, lost: [] });
    await api.apply({ root, seal: review.outcome.seal });
    expect(scratch.read(MILL)).toBe('# Mill\n\n- Sails are larch.\n- The cap turns by hand.\n');
    expect(await api.scan({ root })).toMatchObject({ stale: [], lost: [] });
    expect(await api.replan({ root })).toBeNull();
  });

  it('is reported, and so is a root that is moved away', async () => {
    const { scratch, root, api, events, reword } = await twoApproved();
    const reported = () => vi.waitFor(() => expect(events.pop()?.type).toBe('root-changed'), 10_000);
    await api.watch({ root });
    await reported();
    reword();
    await reported();
    fs.renameSync(root, `${scratch.folder}/elsewhere`);
    await reported();
    await expect(api.replan({ root })).rejects.toThrow(`${root} cannot be opened`);
  });
});

it('fails, and keeps the decisions, when the disk is full', async () => {
  const writeFileSync = () => {
    throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
  };
  const { scratch, root, api, review } = await twoApproved({ ...fs, writeFileSync });
  const before = scratch.contents();
  await expect(api.apply({ root })).rejects.toThrow(/could not be written/);
  expect([scratch.contents(), await api.history({ root })]).toEqual([before, []]);
  expect((await api.scan({ root })).decisions).toEqual(review.decisions);
});

it('resumes with the options of the unfinished review', async () => {
  const { scratch, root, api } = await twoApproved();
  await api.scan({ root, saveReport: true });
  expect(await start(scratch).api.unfinishedOptions({ root })).toEqual({ saveReport: true });
});

it('takes a rejection back from the command line', async () => {
  const { scratch, root, api, mill } = await twoApproved();
  await api.decide({ root, verdicts: { [mill]: 'reject' } });
  await api.apply({ root });
  expect(mergeOf(await api.scan({ root }), MILL)).toBe('');
  const [rejection] = await api.remembered({ root });
  expect((await scratch.run('remembered', root)).out).toContain(rejection!.key);
  expect((await scratch.run('remembered', root, '--forget', 'note:x')).code).toBe(2);
  expect((await scratch.run('remembered', root, '--forget', rejection!.key)).out).toMatch(/^Nothing is remembered/);
  expect(mergeOf((await api.replan({ root }))!, MILL)).toBe(mill);
});

it('leaves a pinned memory alone until it is unpinned', async () => {
  const { root, api, mill } = await twoApproved();
  const { subjects } = await api.pin({ root, id: mill, pinned: true });
  expect(mergeOf((await api.replan({ root }))!, MILL)).toBe('');
  expect(await api.remembered({ root })).toEqual(subjects);
  for (const { key } of subjects) await api.forget({ root, key });
  expect(mergeOf((await api.replan({ root }))!, MILL)).toBe(mill);
});

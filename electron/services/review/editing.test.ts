import { expect, it } from 'vitest';
import { LAYOUT_NAMES } from '@shared/plan';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const MILL = 'memory/projects/mill.md';
const TWICE = '- The mill race is dredged every autumn.\n';
const ALSO_TWICE = '- The granary roof was thatched with water reed.\n';
const KEYS = ['ghp_' + 'a1B2c3D4e5'.repeat(3) + 'f6G7h8', 'ghp_' + 'Z9y8X7w6V5'.repeat(3) + 'u4T3s2'];
const mill = (more = '') => `# Mill\n\n- The cap turns by hand.\n${more}${TWICE}- Sails are larch.\n${TWICE}`;

async function open(scratch: Scratch) {
  const api = createApi({ home: scratch.home, samples: '', emit: () => undefined });
  const { root } = scratch;
  const review = await api.scan({ root });
  const edit = async (id: string, change: (text: string) => string, reveal = false) => {
    const { diffs, editable } = await api.proposalResult({ root, id, reveal });
    const { pathAfter: path, after: shown } = diffs.find(({ pathAfter }) => pathAfter === editable[0])!;
    return api.editProposal({ root, id, reveal, files: [{ path: path!, shown: shown!, text: change(shown!) }] });
  };
  const approve = (...ids: string[]) =>
    api.decide({ root, verdicts: Object.fromEntries(ids.map((id) => [id, 'approve' as const])) });
  const merges = review.plan.proposals.filter(({ kind }) => kind === 'merge').map(({ id }) => id);
  return { api, root, review, edit, approve, merges, id: merges[0]! };
}
const toOak = (text: string) => text.replace('larch', 'oak');
const EDITED = `# Mill\n\n- The cap turns by hand.\n${TWICE}- Sails are oak.\n`;

it('writes an edit after a restart, as previewed, reports it and undoes it', async () => {
  const scratch = tieredRoot({ [MILL]: mill().replaceAll('\n', '\r\n') });
  const before = scratch.contents();
  const first = await open(scratch);
  await first.edit(first.id, toOak);
  await first.approve(first.id);
  expect(scratch.contents()).toEqual(before);

  const { api, root, review, id } = await open(scratch);
  expect(review.plan.proposals.filter(({ edited }) => edited)).toMatchObject([{ id }]);
  expect(await api.combinedDiff({ root })).toMatchObject([{ after: EDITED }]);
  await api.apply({ root });
  expect((await api.history({ root }))[0]?.changes).toMatchObject([
    { id, title: expect.stringContaining('(edited)') as string },
  ]);
  expect(scratch.read(MILL)).toBe(EDITED.replaceAll('\n', '\r\n'));
  await api.undo({ root, only: [id] });
  expect(scratch.contents()).toEqual(before);
  expect((await api.scan({ root })).plan.proposals.some(({ edited }) => edited)).toBe(false);
});

it('adds to an earlier edit, and resets both', async () => {
  const { api, root, edit, id } = await open(tieredRoot({ [MILL]: mill() }));
  const proposed = await api.proposalDiff({ root, id });
  await edit(id, toOak);
  await edit(id, (text) => text.replace('hand', 'fantail'));
  expect(await api.proposalDiff({ root, id })).toMatchObject([{ after: EDITED.replace('hand', 'fantail') }]);
  await api.resetProposal({ root, id });
  expect(await api.proposalDiff({ root, id })).toEqual(proposed);
});

it('carries an edit over an appended line and another proposal on the file', async () => {
  const scratch = tieredRoot({ [MILL]: mill(`${ALSO_TWICE}${ALSO_TWICE}`) });
  const { api, root, edit, approve, merges, id } = await open(scratch);
  expect(merges).toHaveLength(2);
  await edit(id, toOak);
  await approve(...merges);
  scratch.append(MILL, '- Owls nest in the loft.\n');
  await api.apply({ root });
  expect(scratch.read(MILL)).toBe(`${EDITED.replace(TWICE, ALSO_TWICE + TWICE)}- Owls nest in the loft.\n`);
});

it('holds a proposal whose edited line changed on disk, and keeps the edit', async () => {
  const scratch = tieredRoot({ [MILL]: mill() });
  const { api, root, edit, approve, id } = await open(scratch);
  await edit(id, toOak);
  await approve(id);
  scratch.write({ [MILL]: mill().replace('larch', 'pine') });
  await expect(api.apply({ root })).rejects.toThrow('nothing was written');
  await api.scan({ root });
  expect(await api.apply({ root })).toMatchObject({ applied: [], held: [id] });
  expect(scratch.read(MILL)).toBe(mill().replace('larch', 'pine'));
  const { plan } = await api.scan({ root });
  expect(plan.proposals.find((each) => each.id === id)?.blocked).toContain(`no longer fits ${MILL}`);
});

it('holds one of two proposals when an edit reaches into the other', async () => {
  const { edit, approve, merges, id } = await open(tieredRoot({ [MILL]: mill(`${ALSO_TWICE}${ALSO_TWICE}`) }));
  await edit(id, (text) => text.replaceAll('autumn', 'spring').replaceAll('water reed', 'straw'));
  const { outcome } = await approve(...merges);
  expect(outcome.applied).toEqual([id]);
  expect(outcome.held).toEqual([{ id: merges[1], why: expect.stringContaining('Your edit') as string }]);
});

it('writes secrets back in place of their masks, and never sends them', async () => {
  const [north, south] = [`- North gate opens with ${KEYS[0]}\n`, `- Pump login ${KEYS[1]}\n`];
  const scratch = tieredRoot({ [MILL]: mill(north + south) });
  const { api, root, edit, approve, id } = await open(scratch);
  await expect(edit(id, (text) => text.replace('••••••', '•••'))).rejects.toThrow('masked secret');
  await expect(edit(id, (text) => `${text}- Spare ••••••\n`)).rejects.toThrow('masked secret');
  const review = await edit(id, (text) => text.replace(/(- North.*\n)(- Pump.*\n)/, '$2$1').replace('North', 'The'));
  expect(JSON.stringify(review)).not.toContain(KEYS[0]);
  await approve(id);
  await api.apply({ root });
  expect(scratch.read(MILL)).toContain(south + north.replace('North', 'The'));
});

it('refuses identity files, journals and files that the proposal does not touch', async () => {
  const log = 'memory/daily/2020-11-02.md';
  const { api, root, review } = await open(tieredRoot({ [MILL]: mill(), [log]: '- Oiled the gears.\n' }));
  for (const { id } of review.plan.proposals)
    for (const path of ['SOUL.md', log, 'memory/daily/2020-11/2020-11-02.md', 'other.md'])
      await expect(api.editProposal({ root, id, files: [{ path, shown: '', text: 'x' }] })).rejects.toThrow(
        `${path} cannot be edited`,
      );
});

it.each(LAYOUT_NAMES)('shows just what was typed in %s', async (layout) => {
  const { api, root, review } = await open(Scratch.ofSample(layout));
  let edits = 0;
  for (const { id } of new Map(review.plan.proposals.map((each) => [each.kind, each])).values()) {
    const { diffs, editable } = await api.proposalResult({ root, id });
    const files = diffs
      .filter(({ pathAfter }) => editable.includes(pathAfter!))
      .map(({ pathAfter: path, after: shown }) => ({
        path: path!,
        shown: shown!,
        text: shown!.replace(/\n$/, ' 已核对\n'),
      }));
    await api.editProposal({ root, id, files });
    const after = await api.proposalDiff({ root, id });
    for (const { path, text } of files) expect(after.find(({ pathAfter }) => pathAfter === path)?.after).toBe(text);
    edits += files.length;
    await api.resetProposal({ root, id });
  }
  expect(edits).toBeGreaterThan(0);
});

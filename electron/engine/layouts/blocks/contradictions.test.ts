import { expect, it } from 'vitest';
import { ago, block, maintain, runOnce, summary, TODAY } from './testing/maintain';

const rate = (euros: number): string => `The day rate for commissioned recording is ${euros} euros.`;
const WINNER = { 'archival/a.md': block({}, rate(420)) };

it.each<[Record<string, string>, Record<string, string>, string]>([
  [{ updated: ago(9) }, { updated: ago(2) }, 'b'],
  [{ updated: ago(9), confidence: '0.81' }, { updated: ago(2) }, 'a'],
  [{ updated: ago(9) }, { updated: ago(2), last_confirmed: ago(70) }, 'a'],
  [{}, { confidence: '0.81' }, 'b'],
])('between %o and %o recommends %s', async (a, b, side) => {
  const { plan } = await runOnce({ 'archival/a.md': block(a, rate(420)), 'archival/b.md': block(b, rate(380)) });
  expect(plan.contradictions).toMatchObject([{ recommended: side, a: { path: 'archival/a.md' } }]);
});

it.each([rate(380), 'The day rate for commissioned recording is not 420 euros.'])(
  'deletes a block that says only “%s”, with its import',
  async (body) => {
    const root = { ...WINNER, 'core/b.md': block({}, body), 'CLAUDE.md': '# Wren\n@core/b.md\n' };
    const { files } = await runOnce(root, { answer: { choice: 'a' }, approves: () => false });
    expect(files).toEqual({ ...WINNER, 'CLAUDE.md': '# Wren\n' });
  },
);

it('loses nothing else that the losing block says', async () => {
  const root = { ...WINNER, 'core/b.md': block({}, `${rate(380)}\n\nTravel is billed at cost.`) };
  const { files } = await maintain(root, { answer: { choice: 'a' } });
  expect(files['core/b.md']).toContain(`${rate(420)}\n\nTravel is billed at cost.`);
});

it('neither deletes nor empties a pinned block', async () => {
  const body = 'The day rate for commissioned recording is not 420 euros.';
  const { files } = await maintain(
    { ...WINNER, 'core/b.md': block({ pinned: 'true' }, body) },
    { answer: { choice: 'a' } },
  );
  expect(files['core/b.md']).toContain(`\n${rate(420)}\n`);
});

it('corrects a block from a summary, which confirms it', async () => {
  const root = { 'core/a.md': block({ updated: ago(80) }, rate(380)), ...summary(40, rate(420)) };
  const { files } = await maintain(root, { answer: { choice: 'b' } });
  expect(files['core/a.md']).toBe(block({ updated: TODAY }, rate(420)));
});

it('holds the decay of a block while its contradiction is open', async () => {
  const root = { ...WINNER, 'core/b.md': block({ updated: ago(80) }, rate(380)) };
  expect((await runOnce(root, { leavesOpen: true })).files).toEqual(root);
});

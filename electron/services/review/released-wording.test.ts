import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { RootState } from '../../adapters/state/root-state';
import { llmServer } from '../../testing/llm-server';
import { NOW, Scratch } from '../../testing/scratch';
import type { SavedPlan } from '../plans/plan-file';

/** A root, the plan that commit d2c9c0a saved of it with a stand-in for the LLM, and the wording that it stored. */
const released = JSON.parse(
  fs.readFileSync(path.join(import.meta.dirname, '../../testing/released/format-1-worded.json'), 'utf8'),
) as { files: Record<string, string>; plan: SavedPlan; shown: string };

const MERGED = '- On Fridays, Priya fires the gas kiln in the yard because the flue draws best then\n';
const SUMMARY = 'The studio decided on stoneware.';

function unpacked() {
  const scratch = new Scratch(released.files);
  const folder = path.join(new RootState(scratch.home, scratch.root).llmFolder(), 'shown');
  const shown = path.join(folder, `${released.plan.basis.consultation}.json`);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(shown, released.shown);
  fs.writeFileSync(scratch.planFile, JSON.stringify({ ...released.plan, root: scratch.root }));
  return { scratch, shown };
}

it('applies a released plan with the wording that it was shown with, which then stands', async () => {
  const { scratch } = unpacked();
  expect(await scratch.apply('--approve', 'all')).toMatchObject({ code: 0, held: [], stale: [] });
  expect(scratch.read('MEMORY.md')).toContain(MERGED);
  expect(Object.values(scratch.contents()).join()).toContain(SUMMARY);
  expect((await scratch.plan()).proposals).toEqual([]);
});

it('writes nothing when that wording is altered or gone', async () => {
  const { scratch, shown } = unpacked();
  const before = scratch.contents();
  const refusal = { code: 3, err: expect.stringContaining(shown) as string };
  fs.writeFileSync(shown, released.shown.replace('stoneware', 'porcelain'));
  expect(await scratch.run('apply', scratch.planFile, '--approve', 'all')).toMatchObject(refusal);
  fs.rmSync(shown);
  expect(await scratch.run('apply', scratch.planFile, '--approve', 'all')).toMatchObject(refusal);
  expect(scratch.contents()).toEqual(before);
});

it('calls no LLM to plan or dream, though one is set, and still takes --no-llm', async () => {
  const { scratch } = unpacked();
  const { url, received } = await llmServer(() => '');
  await scratch.succeed('llm', 'set', '--provider', 'openai', '--url', url, '--model', 'tiny');
  const { proposals } = await scratch.plan();
  expect(proposals.map(({ kind }) => kind)).toContain('merge');
  expect(proposals.filter(({ wordedBy }) => wordedBy)).toEqual([]);
  expect((await scratch.plan('--no-llm')).proposals).toEqual(proposals);
  await scratch.succeed('dream', scratch.root, '--now', NOW);
  expect(received).toEqual([]);
});

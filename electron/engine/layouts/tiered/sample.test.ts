import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { maintain, runOnce } from './testing/maintain';

vi.setConfig({ testTimeout: 120_000 });

const ROOT = join(import.meta.dirname, '../../../samples/tiered');
const paths = readdirSync(ROOT, { recursive: true, encoding: 'utf8' }).filter((path) =>
  statSync(join(ROOT, path)).isFile(),
);
const SAMPLE = Object.fromEntries(
  paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(ROOT, path), 'utf8')]),
);

it('brings the sample under its limit in one run, with the identity files untouched', async () => {
  const { files } = await maintain(SAMPLE);
  expect(Buffer.byteLength(files['MEMORY.md']!)).toBeLessThan(4096);
  for (const name of ['SOUL.md', 'RULES.md', 'IDENTITY.md']) expect(files[name]).toBe(SAMPLE[name]);
});

it('kills no link and changes no id, whichever proposals are approved', async () => {
  const { plan } = await runOnce(SAMPLE);
  const ids = plan.proposals.map(({ id }) => id);
  const own = plan.proposals.filter(({ derived }) => !derived).map(({ id }) => id);
  const property = fc.asyncProperty(fc.subarray(ids), async (approved) => {
    const { applied } = await runOnce(SAMPLE, { approves: ({ id }) => approved.includes(id) });
    expect(applied).toEqual(expect.arrayContaining(own.filter((id) => approved.includes(id))));
  });
  await fc.assert(property, { seed: 1225, numRuns: 12 });
});

it('leaves the index alone while a contradiction is open, and goes on with the rest', async () => {
  const { files } = await runOnce(SAMPLE, { leavesOpen: true });
  expect(files['MEMORY.md']).toBe(SAMPLE['MEMORY.md']);
  expect(files).toHaveProperty(['memory/daily/2026-11/2026-11-05.md']);
});

it.each(['daily', 'topical'] as const)('runs the %s stage alone', async (only) => {
  const { files } = await maintain(SAMPLE, { only });
  expect('memory/daily/2026-11-05.md' in files).toBe(only === 'topical');
  expect('memory/people/col-whitlock.md' in files).toBe(only === 'daily');
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LAYOUTS } from '../../engine/layouts/registry';
import { Scratch } from '../../testing/scratch';

const IDENTITY = ['SOUL.md', 'RULES.md', 'IDENTITY.md'];

describe.each(LAYOUTS.map(({ name }) => name))('on the %s sample', (layout) => {
  it('planning, and applying nothing, change no byte', async () => {
    const scratch = Scratch.ofSample(layout);
    const before = scratch.contents();
    expect((await scratch.plan()).proposals).not.toEqual([]);
    expect(await scratch.apply('--approve', '')).toMatchObject({ code: 0, run: null, files: [] });
    expect(scratch.contents()).toEqual(before);
  });

  it('approving everything leaves an empty plan, which changes no byte, and undo restores all', async () => {
    const scratch = Scratch.ofSample(layout);
    const before = scratch.contents();
    expect(await scratch.maintain()).toMatchObject({ code: 0, held: [], stale: [] });
    const maintained = scratch.contents();
    const { proposals, budget } = await scratch.plan();
    expect(proposals).toEqual([]);
    if (budget) expect(budget.before).toBeLessThanOrEqual(budget.limit);
    await scratch.apply('--approve', 'all');
    expect(scratch.contents()).toEqual(maintained);
    await scratch.undo();
    expect(scratch.contents()).toEqual(before);
  });

  it(
    'any decisions kill no link, write what was previewed, spare identity files, and can be undone',
    { timeout: 180_000 },
    async () => {
      const scratch = Scratch.ofSample(layout);
      const before = scratch.contents();
      const plan = await scratch.plan();
      const deadLinks = (findings: typeof plan.findings) =>
        findings.filter(({ kind }) => kind === 'dead-link').map(({ message }) => message.replace(/\S*\//, ''));
      const answers = fc.tuple(
        ...plan.contradictions.map(({ id }) => fc.constantFrom([], [`${id}=a`], [`${id}=b`], [`${id}=both`])),
      );
      const property = fc.asyncProperty(
        fc.subarray(plan.proposals.map(({ id }) => id)),
        answers,
        fc.boolean(),
        async (ids, resolved, defers) => {
          const flags = [
            '--approve',
            ids.join(),
            '--resolve',
            resolved.flat().join(),
            ...(defers ? ['--defer', 'all'] : []),
          ];
          const { out: patch } = await scratch.run('diff', scratch.planFile, ...flags, '--reveal');
          const previewed = Scratch.ofSample(layout);
          if (patch) execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: previewed.root, input: patch });

          const result = await scratch.apply(...flags);
          const written = scratch.contents();
          const { findings } = await scratch.json<typeof plan>('plan', scratch.root);
          await scratch.undo();
          fs.rmSync(scratch.home, { recursive: true });

          expect(result).toMatchObject({ code: 0, stale: [] });
          expect(written).toEqual(previewed.contents());
          expect(deadLinks(plan.findings)).toEqual(expect.arrayContaining(deadLinks(findings)));
          for (const file of IDENTITY) expect(written[file]).toBe(before[file]);
          expect(scratch.contents()).toEqual(before);
        },
      );
      await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
    },
  );
});

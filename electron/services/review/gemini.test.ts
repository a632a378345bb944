import { expect, it } from 'vitest';
import type { Plan } from '@shared/plan';
import { Scratch } from '../../testing/scratch';

const FACT = '- Scores are filed by composer.\n';

async function maintain(scratch: Scratch, folder: string) {
  const plan = await scratch.json<Plan>('plan', scratch.path(folder), '--out', scratch.planFile);
  return { ...plan, ...(await scratch.apply('--approve', 'all')) };
}

it('maintains only GEMINI.md in the home of Gemini CLI', async () => {
  const scratch = new Scratch({
    '.gemini/GEMINI.md': `${FACT}- I sing alto.\n${FACT}`,
    '.gemini/system.md': `${FACT}${FACT}- [Gone](gone.md)\n`,
    '.gemini/extensions/a/GEMINI.md': FACT + FACT,
  });
  const before = scratch.contents();
  expect(await maintain(scratch, '.gemini')).toMatchObject({ layout: 'gemini', findings: [] });
  expect(scratch.contents()).toEqual({ ...before, '.gemini/GEMINI.md': `${FACT}- I sing alto.\n` });
});

it('maintains a project’s memory as an index without a limit', async () => {
  const folder = '.gemini/tmp/choir/memory';
  const index = Array.from({ length: 250 }, (_, at) => `- Box ${at} is catalogued.\n`).join('');
  const scratch = new Scratch({ [`${folder}/MEMORY.md`]: index, [`${folder}/filing.md`]: FACT });
  const { budget, report, out } = await maintain(scratch, folder);
  expect(scratch.read(`${folder}/MEMORY.md`)).toBe(`${index}- [Filing](filing.md) — Scores are filed by composer.\n`);
  expect(budget).toBeNull();
  expect(report).toContain('Gemini CLI · choir');
  expect(out).not.toContain('Claude');
});

import { expect, it } from 'vitest';
import { maintain, note } from '../testing/maintain';

const OLD = { created: '2026-11-24', retention: '30d' };

it.each<[string, Record<string, string>, boolean]>([
  ['lessons', OLD, true],
  ['people', { created: '2025-12-01', retention: '1 year' }, true],
  ['lessons', { ...OLD, created: '2026-11-25' }, false],
  ['lessons', { ...OLD, pinned: 'true' }, false],
  ['lessons', { created: '2001-01-01' }, false],
  ['decisions', OLD, false],
  ['projects', OLD, false],
])('in %s, %j is pruned: %s', async (store, fields, pruned) => {
  const { files } = await maintain({ [`memory/${store}/wasps.md`]: note(fields, '# Wasps\n\nBring lids.') });
  expect(`memory/${store}/wasps.md` in files).toBe(!pruned);
});

it.each<[Record<string, string>, string, string]>([
  [{ ...OLD, retention: 'until spring' }, '', 'is not understood'],
  [{ retention: '30d' }, '', 'no date to count from'],
  [OLD, '- Never delete lessons.', 'RULES.md keeps it'],
])('keeps %j under the rule %j, and says why', async (fields, rule, why) => {
  const { files, plan } = await maintain({
    'RULES.md': `# Rules\n\n${rule}\n`,
    'memory/lessons/a.md': note(fields, '# A'),
  });
  expect(files).toHaveProperty(['memory/lessons/a.md']);
  expect(plan.findings.find(({ kind }) => kind === 'retention')?.message).toContain(why);
});

it('never lets the expiring copy of a fact be the one that survives', async () => {
  const fact = '- Sample jugs need lids in August.';
  const { files } = await maintain({
    'memory/lessons/a.md': note(OLD, `# Wasps\n\n${fact}\n- They sting.`),
    'memory/preferences/b.md': `# Stall\n\n${fact}\n- Face the square.\n`,
  });
  expect(files['memory/preferences/b.md']).toContain(fact);
});

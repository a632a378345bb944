import { describe, expect, it } from 'vitest';
import { maintain, treeOf } from '../testing/maintain';
import { ruleAgainstPruning } from './deletion-rules';
import { deletionRulesOf, soulOf } from './identity';

const soul = (text: string) => soulOf(treeOf({ 'SOUL.md': text }));

describe('the soul', () => {
  it.each([
    '## Core values\n\n1. Care\n2. Candour\n3. Speed\n',
    '## Values\n\nIn order of priority:\n\n- **Care**\n- **Candour**\n- **Speed**\n',
    'My values: Care > Candour > Speed.\n',
    '## Values hierarchy\n\n| Rank | Value |\n|---|---|\n| 1 | Care |\n| 2 | Candour |\n| 3 | Speed |\n',
  ])('reads the ranking in %j', (text) => {
    expect(soul(text)).toMatchObject({ values: ['Care', 'Candour', 'Speed'], usesDefaults: false });
  });

  it('falls back on the default values, and says so', async () => {
    const { plan, report } = await maintain({ 'SOUL.md': '# Soul\n\n## Values\n\n- Care\n- Speed\n' });
    expect(plan.findings).toMatchObject([{ kind: 'default-values', path: 'SOUL.md' }]);
    expect(report).toContain('Safety, Honesty, Solutions, Efficiency, Quality, Growth');
  });

  it('reads the memory policy from labels, parents and headings', () => {
    const text =
      '## Memory\n\n- Never forget: promises\n- Keep temporarily:\n  - travel\n\n### Do not keep\n\n- gossip\n';
    expect(soul(text).policy).toEqual({ always: ['promises'], 'a-while': ['travel'], forget: ['gossip'] });
  });
});

it.each([
  ['- Never delete lessons.', true],
  ['- Never delete anything from memory; archive it instead.', true],
  ['- Lessons are never pruned, even when their retention has expired.', true],
  ['## Never\n\n- Delete notes about allergens', true],
  ['- Keep allergen records for at least 2 years.', true],
  ['- Keep allergen records for at least 30 days.', false],
  ['- Never delete decisions or people.', false],
  ['- Never delete production databases.', false],
  ['- Never delete an entry without approval.', false],
  ['- Expired entries may be pruned.', false],
])('%j forbids pruning a lesson on allergens: %s', (text, forbids) => {
  const rules = deletionRulesOf(treeOf({ 'RULES.md': `# Rules\n\n${text}\n` }));
  const entry = { words: 'lessons The label lacked its allergen line', created: '2026-06-01' };
  expect(ruleAgainstPruning(rules, entry, '2026-12-25') !== undefined).toBe(forbids);
});

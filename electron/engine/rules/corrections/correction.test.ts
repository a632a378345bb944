import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Answer } from '@shared/decisions';
import { sidesOf } from '@shared/plan';
import { maintainerOf } from '../../../testing/maintainer';
import { bullets, JOURNAL, journalRoot, likelyIn, topicsRoot } from '../../../testing/roots';
import type { Scratch } from '../../../testing/scratch';
import { journal } from '../../layouts/journal';

const table = (row: string) => `# Memory\n\n| Thing | Where |\n|---|---|\n${row}\n`;

async function settle(root: Scratch, choice: string, wording?: string) {
  const [row] = likelyIn(await root.plan());
  const own = wording ? ['--wording', `${row.id}=${wording}`] : [];
  return { row, ...(await root.apply(...(choice ? ['--resolve', `${row.id}=${choice}`] : []), ...own)) };
}

describe('keeping a side', () => {
  it.each([
    [
      "Marta's phone number is 0341 555 0101, but she never answers before noon.",
      "Marta's phone number is 0351 555 0202.",
      "Marta's phone number is 0351 555 0202, but she never answers before noon.",
    ],
    [
      '**Class size:** 8 ([rules](https://example.test/r))',
      'Class size: 10 ([rules](https://example.test/r))',
      '**Class size:** 10 ([rules](https://example.test/r))',
    ],
    [
      'The wheel class costs €9, and the annual pass is €90.',
      'The wheel class costs €12.',
      'The wheel class costs €12, and the annual pass is €90.',
    ],
    [
      'The booking site runs on `Node 18`.',
      'The booking site now runs on Node 22.',
      'The booking site runs on `Node 22`.',
    ],
    [
      'Students may use the slab roller.',
      'Students may not use the slab roller.',
      'Students may not use the slab roller.',
    ],
    ['海运到货需要 45 天。', '海运到货现在需要 60 天。', '海运到货需要 60 天。'],
  ])('makes of %j, after %j, just what the row showed', async (old, news, result) => {
    const root = journalRoot(bullets(old), { [JOURNAL]: `- ${news}\n` });
    const { row } = await settle(root, 'b');
    expect(row.b.ifKept).toEqual([{ path: 'MEMORY.md', line: 3, endLine: 3, before: old, after: result }]);
    expect(root.read('MEMORY.md')).toBe(bullets(result));
    expect(await root.plan()).toMatchObject({ contradictions: [], proposals: [] });
  });

  it('writes the new value into a table row', async () => {
    const root = journalRoot(table('| Off-site backup | Backblaze B2 |'), {
      [JOURNAL]: '- Off-site backup: Hetzner Storage Box\n',
    });
    await settle(root, 'b');
    expect(root.read('MEMORY.md')).toBe(table('| Off-site backup | Hetzner Storage Box |'));
    expect((await root.plan()).contradictions).toEqual([]);
  });

  it('takes no monthly price for the annual one, and no count for half of a test run', async () => {
    const prices = journalRoot(bullets('The plan costs €9 a month, and the annual plan is €90.'), {
      [JOURNAL]: '- Raised the monthly price of the plan to €12.\n',
    });
    const runs = topicsRoot({
      status: '- Test suite: 14 passing, 2 failing\n\n## Update 2026-12-15\n\n- Test suite: 31 passing',
    });
    expect([likelyIn(await prices.plan()), likelyIn(await runs.plan())]).toEqual([[], []]);
  });

  it.each([
    ['Card reader: [Zettle](https://zettle.example.test)', 'Card reader: SumUp'],
    ['Odile lives in Nantes, near the castle.', 'Odile lives in Ghent.'],
    ["Odile's tutor is Ines. She prefers email.", "Odile's tutor is Bram."],
    ['The till listens on port 4100. Open localhost:4100 to check.', 'The till listens on port 4200.'],
    ['Never fire on Fridays; wait until Monday.', 'Always fire on Fridays.'],
    ['Package manager: npm\n  - Install with `npm ci`', 'Package manager: pnpm'],
  ])('offers no wording for %j after %j', async (old, news) => {
    const plan = await journalRoot(bullets(old), { [JOURNAL]: `- ${news}\n` }).plan();
    expect(likelyIn(plan)).toMatchObject([{ b: { ifKept: [{ after: null }] } }]);
  });

  it.each(['a', 'b', ''])('writes a wording with a third value, given with %j, and asks no more', async (choice) => {
    const root = journalRoot(bullets('The wheel class has 8 students.'), {
      [JOURNAL]: '- The wheel class has 10 students.\n',
    });
    await settle(root, choice, '- The wheel class has 9 students.');
    expect(root.read('MEMORY.md')).toBe(bullets('The wheel class has 9 students.'));
    expect((await root.plan()).contradictions).toEqual([]);
  });

  it('asks for a wording where the rest of the line rests on the value', async () => {
    const before = bullets('Classes start at 18:00, because the bus comes at 17:50.');
    const root = journalRoot(before, { [JOURNAL]: '- Classes start at 19:00.\n' });
    const { row, applied, warnings } = await settle(root, 'b');
    expect(row.b.ifKept).toMatchObject([{ after: null }]);
    expect([applied, warnings, root.read('MEMORY.md')]).toEqual([[], [expect.stringContaining('MEMORY.md:3')], before]);
    await settle(root, 'b', 'Classes start at 19:00, after the late bus.');
    expect(root.read('MEMORY.md')).toBe(bullets('Classes start at 19:00, after the late bus.'));
  });

  it('settles three values with one answer', async () => {
    const root = journalRoot(bullets('The wheel class has 8 students.'), {
      'memory/notes.md': '- The wheel class has 10 students.\n- Rye sells best.\n',
      'memory/misc.md': '- The wheel class has 12 students.\n- Clay is cheap.\n',
    });
    const { row } = await settle(root, 'c');
    const kept = sidesOf(row)[2].text;
    expect(sidesOf(row)).toHaveLength(3);
    for (const path of ['MEMORY.md', 'memory/notes.md', 'memory/misc.md']) expect(root.read(path)).toContain(kept);
    expect(await root.plan()).toMatchObject({ contradictions: [], proposals: [] });
  });

  it('names the sides that there are, when asked for another', async () => {
    const root = journalRoot(bullets('Class size: 8'), { [JOURNAL]: '- Class size: 10\n' });
    const id = likelyIn(await root.plan())[0]?.id ?? '';
    expect(await root.run('apply', root.planFile, '--resolve', `${id}=c`)).toMatchObject({
      code: 2,
      err: expect.stringContaining(id) as string,
    });
  });
});

describe('an answer of one’s own', () => {
  const { runOnce } = maintainerOf(journal, { 'AGENTS.md': '# Agents\n', [JOURNAL]: '- The wheel class costs €12.\n' });
  const line = 'The wheel class costs €9, and the annual pass is €90.';
  const result = 'The wheel class costs €11, and the annual pass is €90.';

  it.each<Answer>([
    { choice: 'own', text: result, wholeLine: true },
    { choice: 'own', text: 'The wheel class costs €11.' },
  ])('as %j keeps the line’s other fact, and is not overturned by the journal', async (answer) => {
    const { plan, files, ledger } = await runOnce({ 'MEMORY.md': bullets(line) }, { answer });
    expect(plan.contradictions).toMatchObject([{ ownLine: { path: 'MEMORY.md', text: line } }]);
    expect(files['MEMORY.md']).toBe(bullets(result));
    expect((await runOnce(files, { ledger })).plan.contradictions).toEqual([]);
  });
});

describe('a settled row', () => {
  it.each(['a', 'both'])('stays settled after %s, also when its line is reworded', async (choice) => {
    const root = journalRoot(bullets('The wheel class has 8 students.'), {
      [JOURNAL]: '- The wheel class has 10 students.\n',
    });
    await settle(root, choice);
    root.write({ 'MEMORY.md': bullets('Clay is cheap.', 'Our wheel class has **8** students, and it is popular.') });
    expect((await root.plan()).contradictions).toEqual([]);
  });

  it('is asked again when a later journal gives a new value', async () => {
    const root = journalRoot(bullets('The wheel class has 8 students.'), {
      [JOURNAL]: '- The wheel class has 10 students.\n',
    });
    await settle(root, 'a');
    root.write({ 'memory/2026-12-24.md': '- The wheel class has 12 students.\n' });
    expect(likelyIn(await root.plan())).toMatchObject([{ b: { differs: ['12'] } }]);
  });

  it('never returns, and the line’s other words stay, whatever the form and the answer', async () => {
    const { runOnce } = maintainerOf(journal, { 'AGENTS.md': '# Agents\n' });
    const form = fc.constantFrom(
      '- Kiln cooling time: #',
      '- **Kiln cooling time:** #; ask Bram first',
      '| Thing | Value |\n|-|-|\n| Kiln cooling time | # |',
      'The kiln cooling time is #. Ask Bram first.',
    );
    const place = fc.constantFrom(JOURNAL, 'memory/notes.md', 'TOOLS.md');
    const choice = fc.constantFrom('a', 'b', 'both');
    const property = fc.asyncProperty(form, form, place, choice, async (first, second, path, picked) => {
      const before = {
        'MEMORY.md': `${first.replace('#', '9 hours')}\n`,
        [path]: `${second.replace('#', '14 hours')}\n`,
      };
      const { plan, files, ledger } = await runOnce(before, { answer: { choice: picked }, approves: () => false });
      expect(plan.contradictions).toHaveLength(1);
      for (const [name, text] of Object.entries(before))
        expect(files[name].includes('Bram')).toBe(text.includes('Bram'));
      expect((await runOnce(files, { ledger })).plan.contradictions).toEqual([]);
    });
    await fc.assert(property, { seed: 7, numRuns: 80 });
  });
});

import { describe, expect, it } from 'vitest';
import { judge, pair } from '../../../testing/corpora';

describe('duplicates', () => {
  it.each([
    ['Wedge the clay **twice** before throwing.', 'Wedge the clay **twice** before throwing.', true],
    ['Wedge the clay **twice** before throwing.', 'wedge the clay twice before throwing', false],
    ['Greenware dries for two weeks.', 'Greenware dries for 14 days.', false],
    ['Odile prefers brief answers.', 'Odile prefers short replies.', false],
    ['Glaze buckets stay covered, because dust ruins the finish.', 'Glaze buckets stay covered.', false],
    ['上釉之前必须检查所有的坯体。', '上釉之前务必检查所有的坯体', false],
  ])('merges %j with %j, keeping the first', async (a, b, identical) => {
    expect((await judge(pair(a, b))).duplicates).toMatchObject([
      { identical, fullest: { file: { path: 'MEMORY.md' } } },
    ]);
  });

  it.each([
    ['a number', 'Order 20 bags of stoneware.', 'Order 25 bags of stoneware.'],
    ['a sign', 'The clay store may drop to 5 °C.', 'The clay store may drop to -5 °C.'],
    ['an emoji', 'Kiln health 🟢 overall', 'Kiln health 🔴 overall'],
    ['an option', 'List the photos with ls -l first', 'List the photos with ls -L first'],
    ['a preposition', 'Unload the kiln on time.', 'Unload the kiln in time.'],
    ['a calendar month', 'Shelf rent is due every 30 days.', 'Shelf rent is due every 1 month.'],
    ['a comparison', 'Vent the kiln at > 600 °C', 'Vent the kiln at < 600 °C'],
    ['a name', 'Send the invoices to Mr Williams.', 'Send the invoices to Mr William.'],
    ['a negation', 'Fire the kiln overnight.', "Don't fire the kiln overnight."],
    ['a modal', 'Students must wear aprons.', 'Students can wear aprons.'],
    ['a tense', 'Odile lives in Nantes.', 'Odile lived in Nantes.'],
    ['roles', 'Odile reports to Bram.', 'Bram reports to Odile.'],
    ['a direction', 'Copy the photos from the laptop to the server.', 'Copy the photos to the laptop from the server.'],
    ['an order of steps', 'Always sand the pots and glaze.', 'Always glaze the pots and sand.'],
    ['a narrower subject', 'The kiln needs a new element.', 'The small kiln needs a new element.'],
    ['an exception', 'Classes start at 18:00 sharp.', 'Classes start at 18:00 sharp, except in August.'],
    ['a person', 'She keeps the studio keys.', 'He keeps the studio keys.'],
    ['a tick', '- [x] Order new kiln shelves', '- [ ] Order new kiln shelves'],
    ['parents', '- Shop\n  - Port: 80', '- Blog\n  - Port: 80'],
    ['headings', '## Shop\n- Status: active', '## Blog\n- Status: active'],
    ['do and don’t lists', '## Do\n- Open the kiln while warm', "## Don't\n- Open the kiln while warm"],
    ['a heading that denies', '## Habits\n- Fire the kiln overnight', '## Never\n- Fire the kiln overnight'],
    ['navigation', '- [Kiln](kiln.md) — fires on Fridays', '- [Kiln](kiln.md) — fires on Fridays'],
    ['a secret', 'Studio wifi password: Tr0wel-and-Rib', 'Studio wifi password: Tr0wel-and-Rib'],
    [
      'a heading that names another person',
      '## Odile\n- Allergic to latex and to nickel',
      '## Bram\n- Allergic to latex and to nickel',
    ],
    [
      'a line without its subject',
      'Keeps Fridays free for school runs and errands.',
      '## Bram\n- Keeps Fridays free for school runs and errands.',
    ],
    [
      'two people called she',
      '- Odile is the owner.\n- She is allergic to latex.\n- Ines is her friend.\n- She is allergic to latex.',
      'Clay is cheap.',
    ],
    [
      'a step without a number',
      '## Router\n- Wait for thirty seconds.\n- Plug it in.\n- Wait for thirty seconds.',
      'Clay is cheap.',
    ],
    ['a step of a procedure', '# Firing\n1. Check that the kiln vent is open.', 'Check that the kiln vent is open.'],
    ['a comment', 'The kiln vent stays open. <!-- ask Bram -->', 'The kiln vent stays open. <!-- from the manual -->'],
    [
      'two tellings of an event',
      '# Log\nWe fired on Monday. No kiln shelves cracked.\n\nWe fired again. No kiln shelves cracked.',
      'Clay is cheap.',
    ],
    [
      'a word in a language without cue words',
      'Öğrenciler fırını akşam kullanabilir.',
      'Öğrenciler fırını akşam kullanamaz.',
    ],
    [
      'an ending in such a language',
      'Eleverne skal betale kontant hver gang.',
      'Eleverne skal betales kontant hver gang.',
    ],
    ['roles in Chinese', '小林向阿梅汇报工作。', '阿梅向小林汇报工作。'],
  ])('never merges across %s', async (_, a, b) => {
    expect((await judge(pair(a, b))).duplicates).toEqual([]);
  });

  it('takes nothing from a journal or a reference document', async () => {
    const line = '- Wedge the clay twice before throwing.';
    const files = { 'MEMORY.md': line, 'memory/clay-spec.md': line, 'memory/2031-05-01.md': line };
    expect((await judge(files)).duplicates).toEqual([]);
  });

  it('merges a whole rule from under a heading that names nothing', async () => {
    const line = '- Wedge the clay twice before throwing, or it traps air.';
    const files = pair(`## Lessons that cost us a firing\n${line}`, `## Wheel room\n${line}`);
    expect((await judge(files)).duplicates).toHaveLength(1);
  });

  it('makes one group of ten thousand copies', async () => {
    const { duplicates } = await judge({ 'MEMORY.md': '- Wedge the clay twice before throwing.\n'.repeat(10_000) });
    expect(duplicates.map((group) => group.entries.length)).toEqual([10_000]);
  });
});

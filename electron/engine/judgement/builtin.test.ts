import { describe, expect, it } from 'vitest';
import { parseDocument } from '../documents/parse';
import { builtinAnalyser } from './builtin';
import { LIKE_MEANING, type Role } from './types';

type Files = Record<string, string>;

function roleOf(path: string): Role {
  if (path === 'MEMORY.md') return 'index';
  if (path === 'RULES.md') return 'identity';
  return /\d{4}-\d\d-\d\d/.test(path) ? 'journal' : 'store';
}

function judge(texts: Files, scopes: Files = {}) {
  const files = Object.entries(texts).map(([path, body]) => {
    const text = `${body}\n`;
    return {
      path,
      role: roleOf(path),
      store: roleOf(path),
      text,
      document: parseDocument(path, text),
      scope: scopes[path],
    };
  });
  return builtinAnalyser.judge({ files, today: '2031-06-01', linksOf: () => [] });
}

const bulleted = (text: string) => (/^[-#|]/.test(text) ? text : `- ${text}`);
const pair = (a: string, b: string): Files => ({ 'MEMORY.md': bulleted(a), 'memory/notes.md': bulleted(b) });
const likely = async (files: Files) => (await judge(files)).conflicts.filter((row) => row.confidence === 'likely');

describe('contradictions', () => {
  it.each([
    ['**Firing temperature:** 1,220 °C', '**Firing temperature**: 1,260 °C'],
    ['The studio opens at 9am.', 'The studio opens at 10:30.'],
    ['Clay is delivered on Tuesdays.', 'Clay is delivered on Fridays.'],
    ['Deposits are refunded within two weeks.', 'Deposits are refunded within 30 days.'],
    ['The spring fair is on 4 April 2032.', 'The spring fair is on 2032-04-11.'],
    ['The booking site runs Django 4.2.1', 'The booking site runs Django 5.0.3'],
    ['The wheel class has 8 students.', 'The wheel class has twelve students.'],
    ['Glaze supplier: Harlow Minerals', 'Glaze supplier: Fenwick Oxides'],
    ['Glaze supplier: Harlow Minerals', 'Our glaze supplier is now Fenwick.'],
    ['Odile lives in Nantes.', 'Odile lives in Ghent.'],
    ['Students may use the slab roller.', 'Students may not use the slab roller.'],
    ['Website redesign: in progress', 'Website redesign: done'],
    ['The newsletter job is enabled.', 'The newsletter job is disabled.'],
    ['Card reader: Zettle', 'We no longer use Zettle.'],
    ['Card reader: Zettle', 'Switched the card reader from Zettle to SumUp.'],
    ['Upload timeout: 30s', 'Upload timeout 30s → 60s'],
    ['Odile prefers short replies.', 'Odile prefers detailed replies.'],
    ['| Kiln | Capacity |Owner|\n|--|--|--|\n| Bertha | 90 litres | Odile |', '## Bertha\n- Capacity: 120 litres'],
    ['| Job | Schedule |\n|--|--|\n| Stock report | `0 7 * * *` |', 'The stock report is sent at 18:00.'],
    ['- Booking server\n  - Port: 4100', 'The booking server port is 4200.'],
    ['## Raku kiln\n- Status: active', '## Raku kiln (2031-05-02)\n- Status: retired'],
    ['## In progress\n- Kiln rewiring', 'The kiln rewiring is finished.'],
    ['烧窑温度：1220 度', '烧窑温度：1260 度'],
    ['陶艺课每周三开课。', '陶艺课每周五开课。'],
    ['学员可以带走作品。', '学员不可以带走作品。'],
    ['体验课的价格是两百元。', '体验课的价格是 260 元。'],
    ['Срок доставки: 3 дня', 'Срок доставки: 5 дня'],
  ])('finds %j against %j', async (a, b) => {
    const { conflicts, duplicates } = await judge(pair(a, b));
    expect(conflicts.map((row) => row.confidence)).toEqual(['likely']);
    expect(duplicates).toEqual([]);
  });

  it.each([
    ['another subject', 'The gas kiln cools for 12 hours.', 'The electric kiln cools for 20 hours.'],
    ['a numbered subject', 'Kiln 1 fires at 09:00.', 'Kiln 2 fires at 14:00.'],
    ['a lettered subject', 'Shelf A holds 30 mugs.', 'Shelf B holds 45 mugs.'],
    ['a narrower subject', 'Classes last 2 hours.', 'Evening classes last 3 hours.'],
    ['a subject in an opening clause', 'For members, the firing fee is €5.', 'For visitors, the firing fee is €9.'],
    ['a subject in brackets', 'Request timeout: 30s (staging)', 'Request timeout: 60s (production)'],
    ['a subject in the parent', '- Shop\n  - Listen port: 80', '- Blog\n  - Listen port: 81'],
    ['a subject in the heading', '## Shop\n- Port: 80', '## Blog\n- Port: 81'],
    [
      'a subject in the heading, with a rare key',
      '## Bertha\n- Peak temperature: 1200 °C',
      '## Gustav\n- Peak temperature: 1000 °C',
    ],
    ['a status word as a modifier', 'Paused orders are kept for 30 days.', 'Completed orders are kept for 7 days.'],
    ['an exception', 'Refunds take 5 days.', 'Refunds take 10 days if paid by cheque.'],
    ['a case named by a negation', 'With glaze: fires for 9 hours', 'Without glaze: fires for 6 hours'],
    ['neighbours in a list', '- The raku firing starts at 10:00\n- The raku firing starts at 15:00', 'Clay is cheap.'],
    ['what may happen', 'The newsletter job is enabled.', 'The newsletter job can be disabled.'],
    ['a fallback', 'Courier: Hermes', 'Courier (fallback): Evri'],
    ['old and new in one line', 'Class size: 10 (was 8)', 'Class size: 10'],
    ['before and after', '## Before\n- Class size: 8', '## After\n- Class size: 10'],
    ['a target', 'Monthly revenue: €4,000', 'Monthly revenue target: €6,000'],
    ['a metric on two days', '## 2031-03-01\n- Newsletter readers: 410', '## 2031-04-01\n- Newsletter readers: 455'],
    ['a metric in two months', 'We sold 40 mugs in March.', 'We sold 55 mugs in April.'],
    ['two slots in a week', 'Open studio starts Monday at 18:00.', 'Open studio starts Saturday at 10:00.'],
    ['an added role', 'Odile is the head of Glazing.', 'Odile is also the head of Sales.'],
    ['another liking', 'Odile likes Bach.', 'Odile likes Satie.'],
    ['two facts about a person', 'Odile: potter', 'Odile: vegetarian'],
    ['two trips', 'Odile travelled to Kyoto.', 'Odile travelled to Seoul.'],
    ['two remarks', '**Why:** saves 2 hours', '**Why:** saves 5 hours'],
    ['a lower and an upper bound', 'A class has at least 4 students.', 'A class has at most 10 students.'],
    ['two prohibitions', 'Never fire on Sundays.', 'Never fire on Mondays.'],
    ['the same quantity', 'Greenware dries for two weeks.', 'Greenware dries for 14 days.'],
    ['a month in days', 'Greenware dries for one month.', 'Greenware dries for 30 days.'],
    ['struck text', '~~Class size: 8~~', 'Class size: 10'],
    ['a superseded line', 'Class size: 8 (superseded)', 'Class size: 10'],
    ['a settled correction', 'Class size: 10', '### Correction — 2031-04-02\n- Class size: 8'],
    ['another subject in Chinese', '拉坯课的价格是 200 元。', '彩绘课的价格是 120 元。'],
  ])('does not hold work back for %s', async (_, a, b) => {
    expect(await likely(pair(a, b))).toEqual([]);
  });

  it('keeps two people apart', async () => {
    const facts = (day: string) => `- Works from home on ${day}.\n- Prefers written feedback over calls.`;
    const { conflicts, duplicates } = await judge({
      'memory/people/odile.md': facts('Mondays'),
      'memory/people/bram.md': facts('Fridays'),
    });
    expect([conflicts, duplicates]).toEqual([[], []]);
  });

  it('finds a description that its body has outdated', async () => {
    const [row] = await likely({
      'memory/kiln.md': '---\ndescription: Kiln rewiring is in progress\n---\nKiln rewiring is finished.',
    });
    expect(row?.[row.recommended ?? 'a'].entry.statement.kind).toBe('sentence');
  });

  it('explains a row, and gathers the copies of each side', async () => {
    const rows = await likely({
      'MEMORY.md': '- Class size: 8',
      'memory/notes.md': '- Class size: 8',
      'memory/2031-05-20.md': '- Class size: 10',
    });
    expect(rows).toMatchObject([
      {
        a: { differs: ['8'], copies: [{ file: { path: 'memory/notes.md' } }] },
        b: { differs: ['10'], date: '2031-05-20' },
        nature: '“Class size” is “8” in one and “10” in the other.',
        recommended: 'b',
        swappable: true,
      },
    ]);
  });

  it('recommends the identity file, however new the other side', async () => {
    const [row] = await likely({
      'RULES.md': '- Never share student addresses.',
      'memory/2031-05-20.md': '- Share student addresses.',
    });
    expect(row).toMatchObject({ recommended: 'a', swappable: false, a: { entry: { file: { path: 'RULES.md' } } } });
  });

  it.each<[string, Files]>([
    ['another journal line', { 'memory/2031-05-01.md': '- Class size: 8', 'memory/2031-05-20.md': '- Class size: 10' }],
    [
      'a newer statement',
      {
        'MEMORY.md': '## Classes (2031-05-10)\n- Class length: 2 hours',
        'memory/2031-05-01.md': '- Class length: 3 hours',
      },
    ],
    [
      'a statement that knows it as the old value',
      { 'MEMORY.md': '- Class size: 10 (was 8)', 'memory/2031-05-01.md': '- Class size: 8' },
    ],
    [
      'a statement that a later line confirms',
      {
        'MEMORY.md': '- Class size: 8',
        'memory/2031-05-01.md': '- Class size: 10',
        'memory/2031-05-20.md': '- Class size: 8',
      },
    ],
  ])('treats a journal line as history beside %s', async (_, files) => {
    expect((await judge(files)).conflicts).toEqual([]);
  });

  it('does not let a file’s stamp dismiss a conflict', async () => {
    const files = {
      'memory/notes.md': '---\nupdated: 2031-05-30\n---\n- Class size: 8',
      'memory/2031-05-01.md': '- Class size: 10',
    };
    expect(await likely(files)).toHaveLength(1);
  });

  it('never compares across scopes', async () => {
    const files = {
      'a.md': '- Class size: 8\n- Always wedge the clay twice.',
      'b.md': '- Class size: 10\n- Always wedge the clay twice.',
    };
    expect(await judge(files, { 'a.md': 'odile', 'b.md': 'bram' })).toMatchObject({ conflicts: [], duplicates: [] });
  });
});

describe('duplicates', () => {
  it.each([
    ['Wedge the clay **twice** before throwing.', 'wedge the clay twice before throwing', true],
    ['Greenware dries for two weeks.', 'Greenware dries for 14 days.', false],
    ['Odile prefers brief answers.', 'Odile prefers short replies.', false],
    ['Class size: 10', 'The size of the class is ten.', false],
    ['Labels are printed in French and Dutch.', 'Labels are printed in Dutch and French.', false],
    ['On Fridays the kiln shelves get scraped.', 'The kiln shelves get scraped on Fridays.', false],
    ['Glaze buckets stay covered, because dust ruins the finish.', 'Glaze buckets stay covered.', false],
    ['上釉之前必须检查坯体。', '上釉前务必核对坯体', false],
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
    ['roles in Chinese', '小林向阿梅汇报工作。', '阿梅向小林汇报工作。'],
  ])('never merges across %s', async (_, a, b) => {
    expect((await judge(pair(a, b))).duplicates).toEqual([]);
  });

  it('leaves journals and identity files alone', async () => {
    const line = '- Wedge the clay twice before throwing.';
    expect((await judge({ 'MEMORY.md': line, 'RULES.md': line, 'memory/2031-05-01.md': line })).duplicates).toEqual([]);
  });

  it('makes one group of ten thousand copies', async () => {
    const { duplicates } = await judge({ 'MEMORY.md': '- Wedge the clay twice before throwing.\n'.repeat(10_000) });
    expect(duplicates.map((group) => group.entries.length)).toEqual([10_000]);
  });
});

describe('similarity', () => {
  it('tells a theme from a stranger', async () => {
    const judgement = await judge({ 'MEMORY.md': '- Class size: 8' });
    const lesson = 'Damp pots cracked in the bisque firing';
    expect(judgement.similarity(lesson, 'A damp pot cracks when fired too fast')).toBeGreaterThanOrEqual(LIKE_MEANING);
    expect(judgement.similarity(lesson, 'Invoices are sent in the first week')).toBe(0);
    expect(judgement.similarity('', lesson)).toBe(0);
  });
});

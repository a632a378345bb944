import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge, pair } from '../../../testing/corpora';

type Files = Record<string, string>;

const likely = async (files: Files) => (await judge(files)).contradictions.filter((row) => row.confidence === 'likely');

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
    ['Card reader: Zettle', 'Switched the card reader from Zettle to SumUp.'],
    ['Upload timeout: 30s', 'Upload timeout 30s → 60s'],
    ['Odile prefers short replies.', 'Odile prefers detailed replies.'],
    ['| Kiln | Capacity |Owner|\n|--|--|--|\n| Bertha | 90 litres | Odile |', '## Bertha\n- Capacity: 120 litres'],
    ['| Job | Schedule |\n|--|--|\n| Stock report | `0 7 * * *` |', 'The stock report is sent at 18:00.'],
    ['- Booking server\n  - Port: 4100', 'The booking server port is 4200.'],
    ['## Raku kiln\n- Status: active', '## Raku kiln (2031-05-02)\n- Status: retired'],
    ['Titles are written in lower case.', 'Titles are written in upper case.'],
    ['El taller abre a las 9:00.', 'El taller abre a las 10:30.'],
    ['La lettre d’information est activée.', 'La lettre d’information est désactivée.'],
    ['Il forno resta acceso per 8 ore.', 'Il forno resta acceso per 11 ore.'],
    ['De cursisten mogen de oven gebruiken.', 'De cursisten mogen de oven niet gebruiken.'],
    ['가마 온도: 1220도', '가마 온도: 1260도'],
    ['Region: eu-west-1', 'Region: us-east-1'],
    ['Notifications: on', 'Notifications: off'],
    ['The booking app uses Jest for tests.', 'The booking app uses Vitest for tests.'],
    ['Odile can drive.', "Odile can't drive."],
    ['Odile lives in Nantes, France.', 'Odile lives in Ghent, Belgium.'],
    ['Bram does the books. The booking site listens on port 4100.', 'The booking site listens on port 4200.'],
    ['Le four est automatique.', "Le four n'est pas automatique."],
    ['У Ольги есть машина.', 'У Ольги нет машины.'],
    ['工房ではDockerを使う。', '工房ではDockerを使わない。'],
    ['지수는 서울에 산다.', '지수는 부산에 산다.'],
    ['도자기 수업은 월요일입니다.', '도자기 수업은 수요일입니다.'],
    ['楽譜代は3000円です。', '楽譜代は4000円です。'],
    ['## Shop\n- Largest parcel we send: 15 kg', '## Couriers\n- Largest parcel we send: 20 kg'],
    ['烧窑温度：1220 度', '烧窑温度：1260 度'],
    ['陶艺课每周三开课。', '陶艺课每周五开课。'],
    ['学员可以带走作品。', '学员不可以带走作品。'],
    ['体验课的价格是两百元。', '体验课的价格是 260 元。'],
    ['Срок доставки: 3 дня', 'Срок доставки: 5 дня'],
  ])('finds %j against %j', async (a, b) => {
    const { contradictions, duplicates } = await judge(pair(a, b));
    expect(contradictions.map((row) => row.confidence)).toEqual(['likely']);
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
    [
      'a subject in a lead-in',
      '# Limits\nFor the shop:\n- Upload limit: 5 MB',
      '# Limits\nFor the blog:\n- Upload limit: 9 MB',
    ],
    [
      'two sections of one file',
      '# Radio\n**EU868**\n- TX power 14 dBm\n\n**US915**\n- TX power 20 dBm',
      'Clay is cheap.',
    ],
    [
      'two things that one heading names',
      '## Mug and bowl moulds\n- Mug mould: Shelf3\n- Bowl mould: Shelf9',
      'Clay is cheap.',
    ],
    [
      'two rounds of one job',
      'Round 1 (new glaze): 40 tiles, 12 cracked pieces',
      'Round 2 (new glaze): 60 tiles, 3 cracked pieces',
    ],
    [
      'two people called she',
      '- Odile is the owner.\n- She lives in Nantes.\n- Ines is her friend.\n- She lives in Ghent.',
      'Clay is cheap.',
    ],
    ['two steps', '# Deploy\n1. Set the replicas to 0.\n2. Migrate.\n3. Set the replicas to 3.', 'Clay is cheap.'],
    [
      'two paragraphs',
      '# Firing\nUse gas for raku. The timeout is 20 minutes.\n\nUse wood for ash. The timeout is 45 minutes.',
      'Clay is cheap.',
    ],
    ['two supported versions', 'The till supports Android 11.', 'The till supports Android 12.'],
    ['two colleagues', "Odile's colleague is Bram.", "Odile's colleague is Ines."],
    ['a short name', 'Database: Postgres', 'Database: PostgreSQL'],
    ['a size in two units', 'Upload limit: 1 GB', 'Upload limit: 1024 MB'],
    ['a call in code', 'Kiln::heat(gas) is slow to return', 'Kiln::cool(gas) is slow to return'],
    ['a word that only looks denied', 'The spring sale is a go decision.', 'The spring sale is a no-go decision.'],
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

  it.each([
    ['decibels and a database', 'Mixer headroom in dB: 6', 'Mixer headroom in database: 12'],
    ['two past events', 'Ilse visited the hall on Monday.', 'Ilse visited the hall on Thursday.'],
    ['two past meetings', 'The committee meeting was on Monday.', 'The committee meeting was on Thursday.'],
    ['a start and an end', 'Rehearsals start at 19:00.', 'The rehearsal room must be empty by 22:00.'],
    ['a start and an end in one pattern', 'The hall opens at 18:00.', 'The hall closes at 22:00.'],
    ['one late evening', 'Rehearsals start at 19:00.', 'Rehearsal started at 19:20 because of the snow.'],
    ['a part of a whole', 'The choir has 34 singers.', 'Six singers from the choir are off sick.'],
    ['two prices', 'Concert tickets cost €15.', 'Printing the concert tickets costs €80.'],
    ['a discount', 'Membership fee: €90', 'Students pay a membership fee of €45.'],
    ['a change that is already known', 'Membership fee: €110', 'The membership fee went up from €90 to €110.'],
    ['a change to something else', 'Membership fee: €90', 'The hall fee is now €120.'],
    ['a part that was removed', 'Tickets are sold through Billetto.', 'Removed the old logo from Billetto.'],
    ['someone who cancelled something', 'Accompanist: Ilse Brandt', 'Ilse cancelled the dentist.'],
    ['someone who went home', 'Accompanist: Ilse', 'Ilse left early.'],
    ['one cancelled evening', 'Rehearsals are on Tuesdays.', 'Rehearsal is cancelled tonight.'],
    ['something left behind', 'Accompanist: Ilse', 'Ilse left her scarf in the hall.'],
    ['work that goes on', 'The hall licence is still pending.', 'Chased the council about the hall licence.'],
    ['another piece of work', 'The hall licence is still pending.', 'The music licence was granted.'],
    ['a step of the work', 'Website redesign: in progress', 'Finished the logo for the website redesign.'],
    ['two duties', 'Mateus manages the music library.', 'Yuki manages the robes.'],
    [
      'one rule in two wordings',
      'Never email the members without asking Ilse.',
      'Ask Ilse before you email the members.',
    ],
    ['a rule that is kept', 'No photos during rehearsals.', 'Reminded Yuki that photos are not allowed at rehearsals.'],
    ['two tools for two jobs', 'The site stores members in Postgres.', 'The rota script caches in SQLite.'],
    ['a plan', 'Tickets are sold through Billetto.', 'We might drop Billetto next year.'],
    ['two sections in Chinese', '女高音有 12 名团员。', '男低音有 7 名团员。'],
    ['one occasion in Chinese', '每周二排练。', '今天的排练取消了。'],
    ['a payment in Chinese', '团费每年 600 元。', '小周补交了 200 元团费。'],
    ['two stamps', 'Last updated: 2031-03-01', 'Last updated: 2031-04-01'],
  ])('stays quiet about %s', async (_, a, b) => {
    expect([
      await likely(pair(a, b)),
      await likely({ 'MEMORY.md': `- ${a}`, 'memory/2031-05-20.md': `- ${b}` }),
    ]).toEqual([[], []]);
  });

  it('keeps two people apart', async () => {
    const facts = (day: string) => `- Works from home on ${day}.\n- Prefers written feedback over calls.`;
    const { contradictions, duplicates } = await judge({
      'memory/people/odile.md': facts('Mondays'),
      'memory/people/bram.md': facts('Fridays'),
    });
    expect([contradictions, duplicates]).toEqual([[], []]);
  });

  it('finds a description that its body has outdated', async () => {
    const [row] = await likely({
      'memory/kiln.md': '---\ndescription: Kiln rewiring is in progress\n---\nKiln rewiring is finished.',
    });
    expect(row).toMatchObject({ recommended: 'b', sides: [{}, { entry: { statement: { kind: 'sentence' } } }] });
  });

  it('explains a row, and gathers the copies of each side', async () => {
    const rows = await likely({
      'MEMORY.md': '- Class size: 8',
      'memory/notes.md': '- Class size: 8',
      'memory/2031-05-20.md': '- Class size: 10',
    });
    expect(rows).toMatchObject([
      {
        sides: [{ copies: [{ file: { path: 'memory/notes.md' } }] }, { date: '2031-05-20' }],
        nature: '“Class size” is “8” in one and “10” in the other.',
        recommended: 'b',
      },
    ]);
  });

  it('recommends the identity file, however new the other side', async () => {
    const [row] = await likely({
      'RULES.md': '- Never share student addresses.',
      'memory/2031-05-20.md': '- Share student addresses.',
    });
    expect(row).toMatchObject({ recommended: 'a', sides: [{ entry: { file: { path: 'RULES.md' } } }, {}] });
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
    expect((await judge(files)).contradictions).toEqual([]);
  });

  it('does not let a file’s stamp dismiss a row', async () => {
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
    expect(await judge(files, { 'a.md': 'odile', 'b.md': 'bram' })).toMatchObject({
      contradictions: [],
      duplicates: [],
    });
  });
});

describe('dates', () => {
  it.each([
    '---\nlast-updated: 2031-05-30\n---\n- Choir size: 34',
    '# Memory (2031-05-30)\n- Choir size: 34',
    '## Last updated 2031-05-30\n- Choir size: 34',
  ])('takes no date from the stamp of %j', async (index) => {
    expect(await likely({ 'MEMORY.md': index, 'memory/2031-05-20.md': '- Choir size: 41' })).toMatchObject([
      { sides: [{ date: null }, {}], recommended: 'b' },
    ]);
  });
});

describe('many things of a kind', () => {
  const NAMES = [
    'Alder',
    'Birch',
    'Cedar',
    'Damson',
    'Elm',
    'Fir',
    'Gorse',
    'Hazel',
    'Ivy',
    'Juniper',
    'Kauri',
    'Larch',
  ];
  const DAYS = ['Mondays', 'Tuesdays', 'Fridays'];
  const sheet = (n: number) =>
    [
      `- Port: ${4000 + n}`,
      `- Status: ${n % 2 ? 'active' : 'paused'}`,
      `- Backups are kept for ${7 + n} days.`,
      `- The weekly report ${n % 2 ? 'now goes' : 'is sent'} out on ${DAYS[n % 3]}.`,
      `- ${n % 2 ? 'Ilse' : 'Mateus'} manages the budget.`,
      `- The security review is ${n % 2 ? 'still pending' : 'finished'}.`,
      `- ${n % 2 ? 'Alerts go through Pagerly.' : 'Pagerly was removed.'}`,
    ].join('\n');
  const layouts: Record<string, (names: string[]) => Files> = {
    'a file each': (names) =>
      Object.fromEntries(names.map((name, n) => [`memory/servers/${name}.md`, `# ${name}\n${sheet(n)}`])),
    'a project each': (names) => Object.fromEntries(names.map((name, n) => [`project_${name}.md`, sheet(n)])),
    'a section each': (names) => ({ 'MEMORY.md': names.map((name, n) => `## ${name}\n${sheet(n)}`).join('\n') }),
  };

  it.each(Object.keys(layouts).flatMap((layout) => [2, 12].map((count) => [layout, count] as const)))(
    'stays quiet with %s, %i times',
    async (layout, count) => {
      expect(await likely(layouts[layout](NAMES.slice(0, count)))).toEqual([]);
    },
  );

  it('stays quiet about a log of figures', async () => {
    const entry = (n: number) =>
      `## 2031-04-${10 + n}\n- Subscribers: ${400 + n}\n- The list now has ${90 + n} donors.\n- Backup finished in ${n + 2} minutes.`;
    for (const count of [2, 15])
      expect(
        await likely({ 'memory/figures.md': Array.from({ length: count }, (_, n) => entry(n)).join('\n') }),
      ).toEqual([]);
  });
});

describe('one fact', () => {
  it('is one row, however many values and lines it has', async () => {
    const sizes = fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 2, maxLength: 6 });
    const property = fc.asyncProperty(sizes, async (values) => {
      const files = values.map((value, at): [string, string] => [
        at ? `notes/n${at}.md` : 'MEMORY.md',
        `# Notes\n- The wheel class has ${value} students.`,
      ]);
      const rows = await likely(Object.fromEntries(files));
      const distinct = new Set(values).size;
      expect(rows.map(({ sides }) => sides.length)).toEqual(distinct > 1 ? [distinct] : []);
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('is judged the same, whatever else the root holds', async () => {
    const files = pair('Glaze supplier: Harlow', 'Glaze supplier: Fenwick');
    const noise = Array.from(
      { length: 300 },
      (_, n) => `- Harlow and Fenwick sent glaze sample ${n} to the supplier fair.`,
    );
    const natures = async (texts: Files) =>
      (await judge(texts)).contradictions.map(({ nature, confidence }) => [nature, confidence]);
    expect(await natures(files)).toHaveLength(1);
    expect(await natures({ ...files, 'memory/2031-05-01.md': noise.join('\n') })).toEqual(await natures(files));
  });
});

describe('summaries', () => {
  const hook = (words: string) => `- [Rewiring](rewiring.md) — ${words}`;

  it.each([
    ['phase 1 done, phases 2–3 pending', '**Phase 2 DONE:** the relay is in.'],
    ['planned, not built', 'Status: done\n\nThe relay is in.'],
  ])('finds the hook %j outdated by its own file', async (words, body) => {
    const rows = await likely({ 'MEMORY.md': hook(words), 'rewiring.md': body });
    expect(rows).toMatchObject([{ recommended: 'b', sides: [{}, { entry: { file: { path: 'rewiring.md' } } }] }]);
  });

  it.each([
    ['phase 2 pending', 'Phase 1 done.'],
    ['phase 2 pending', 'Phase 2 done except for the roof.'],
    ['in progress', '## Survey\nDone.'],
  ])('leaves the hook %j beside %j', async (words, body) => {
    expect(await likely({ 'MEMORY.md': hook(words), 'rewiring.md': body })).toEqual([]);
  });
});

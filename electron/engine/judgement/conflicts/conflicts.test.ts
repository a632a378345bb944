import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../documents/parse';
import { candidatePairs } from '../candidates';
import { readCorpus } from '../claims/readings';
import type { Corpus, Role } from '../types';
import { findConflicts } from './conflicts';

type Files = Record<string, string>;

const TODAY = '2031-06-01';
const roleOf = (path: string): Role =>
  path === 'MEMORY.md' ? 'index' : /\d{4}-\d\d-\d\d/.test(path) ? 'journal' : 'store';

function likely(texts: Files) {
  const files = Object.entries(texts).map(([path, body]) => {
    const text = `${body}\n`;
    return { path, role: roleOf(path), store: roleOf(path), text, document: parseDocument(path, text) };
  });
  const corpus: Corpus = { files, today: TODAY, linksOf: ({ statement }) => statement.links.map((l) => l.target) };
  const readings = readCorpus(corpus);
  return findConflicts(readings, candidatePairs(readings), TODAY).filter((row) => row.confidence === 'likely');
}

const bulleted = (text: string) => (/^[-#|]/.test(text) ? text : `- ${text}`);
const pair = (a: string, b: string): Files => ({ 'MEMORY.md': bulleted(a), 'memory/notes.md': bulleted(b) });
const logged = (a: string, b: string): Files => ({ 'MEMORY.md': bulleted(a), 'memory/2031-05-20.md': bulleted(b) });

describe('conflicts in other words', () => {
  it.each([
    ['Master loudness: -23 LUFS', 'Master loudness: -27 LUFS'],
    ['Concert recordings are normalised to -23 LUFS.', 'We normalise every concert recording at -27 LUFS.'],
    ['Hall noise limit: 85 dB', 'The noise limit in the hall was lowered to 80 dB.'],
    ['The choir has 34 singers.', 'After the auditions we are 41 singers in the choir.'],
    ['Rehearsals start at 19:00.', 'Rehearsal now begins at half past seven pm.'],
    ['Membership fee: €90', 'Membership now costs €110.'],
    ['The summer concert is on 12 July.', 'We had to postpone, and the summer concert has moved to 2 August.'],
    ['Sheet music is borrowed for four weeks.', 'The library shortened sheet music loans to 14 days.'],
    ['Parking at the hall is free.', 'Hall parking costs €3 from now on.'],
    ['Tickets are sold through Billetto.', 'We cancelled our Billetto account in May.'],
    ['✅ Rehearsal reminders by text message', 'The text message reminders were switched off with no replacement.'],
    ['Accompanist: Ilse Brandt', 'Ilse Brandt has resigned.'],
    ['Mateus manages the music library.', 'Yuki took over the music library in April.'],
    ['Treasurer: Mateus', 'Yuki replaced Mateus as treasurer.'],
    ['Ilse is based in Bremen.', 'Ilse lives in Kiel these days.'],
    ['The hall licence is still pending.', 'The council granted the hall licence.'],
    ['Robe order: waiting for the supplier', 'The robe order arrived and is complete.'],
    ['Never email the members without asking Ilse.', 'You can email members directly now, no need to ask.'],
    ['No photos during rehearsals.', 'Photos at rehearsals are allowed now.'],
    ['The site is built with npm.', 'We build the site with pnpm only.'],
    ['Package manager: npm', 'Switched the package manager to pnpm.'],
    ['The members area runs on Node 18.', 'Upgraded the members area to Node 22.'],
    ['The rota script is in scripts/rota.py', 'Moved the rota script to tools/rota.py'],
    ['Newsletter goes out weekly.', 'We only send the newsletter monthly now.'],
    ['Ilse is vegetarian.', 'Ilse is no longer vegetarian, she eats fish.'],
    ['合唱团一共 34 名团员。', '招新之后团员增加到 41 名。'],
    ['排练地点：文化馆', '排练地点改到了少年宫。'],
    ['乐谱由小周负责。', '乐谱以后由老吴负责。'],
    ['演出服还没到货。', '演出服已经到货了。'],
    ['售票平台：大麦', '大麦的账号已经停用。'],
    ['排练时禁止录像。', '现在排练可以录像了。'],
    ['团费每年 600 元。', '今年起团费涨到 800 元。'],
    ['Die Probe dauert zwei Stunden.', 'Ab sofort dauert die Probe drei Stunden.'],
    ['Репетиция проходит по вторникам.', 'Теперь репетиции по четвергам.'],
    ['O ensaio começa às 19:00.', 'Agora o ensaio começa às 20:00.'],
    ['練習は火曜日です。', '練習は木曜日に変更。'],
    ['楽譜代は3000円です。', '楽譜代は4000円です。'],
  ])('finds %j against %j', (a, b) => {
    expect(likely(pair(a, b))).toHaveLength(1);
    expect(likely(logged(a, b))).toMatchObject([{ recommended: 'b' }]);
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
  ])('stays quiet about %s', (_, a, b) => {
    expect([likely(pair(a, b)), likely(logged(a, b))]).toEqual([[], []]);
  });
});

describe('summaries', () => {
  const body = 'The tour is by coach.\n\n## Update\nTwo more towns signed up, which makes it seven concerts.';

  it('finds a description that its body has outdated', () => {
    const rows = likely({ 'tour.md': `---\ndescription: Autumn tour, five concerts\n---\n${body}` });
    expect(rows).toMatchObject([{ recommended: 'b', nature: 'The number is “five” in one and “seven” in the other.' }]);
  });

  it('finds an index line that its file has outdated', () => {
    const rows = likely({ 'MEMORY.md': '- [Tour](tour.md) — five concerts in autumn', 'tour.md': body });
    expect(rows).toMatchObject([{ recommended: 'b', swappable: false }]);
  });
});

describe('dates', () => {
  it.each([
    '---\nlast-updated: 2031-05-30\n---\n- Choir size: 34',
    '# Memory (2031-05-30)\n- Choir size: 34',
    '## Last updated 2031-05-30\n- Choir size: 34',
  ])('takes no date from the stamp of %j', (index) => {
    expect(likely({ 'MEMORY.md': index, 'memory/2031-05-20.md': '- Choir size: 41' })).toMatchObject([
      { a: { date: null }, recommended: 'b' },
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
    (layout, count) => {
      expect(likely(layouts[layout]?.(NAMES.slice(0, count)) ?? {}).map((row) => row.nature)).toEqual([]);
    },
  );

  it('stays quiet about a log of figures', () => {
    const entry = (n: number) =>
      `## 2031-04-${10 + n}\n- Subscribers: ${400 + n}\n- The list now has ${90 + n} donors.\n- Backup finished in ${n + 2} minutes.`;
    for (const count of [2, 15])
      expect(
        likely({ 'memory/figures.md': Array.from({ length: count }, (_, n) => entry(n)).join('\n') }).length,
      ).toBeLessThanOrEqual(count === 2 ? 1 : 0);
  });
});

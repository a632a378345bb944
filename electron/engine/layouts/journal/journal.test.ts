import { describe, expect, it } from 'vitest';
import { maintainerOf, ofKind } from '../../../testing/maintainer';
import { treeOf } from '../../../testing/trees';
import { parseDocument } from '../../documents/parse';
import { journal } from '.';

const { maintain, runOnce } = maintainerOf(journal);
const FACT = 'Decision: gift vouchers are always valid for two years.';
const LOG = `# Log\n\n- ${FACT}\n`;
const MEMORY = '# Memory\n\n## Storage\n\n- Matcha is kept cold.\n';
const promoted = (text: string) =>
  `<!-- openclaw-memory-promotion:memory:memory/2026-12-20.md:3:3 -->\n- ${text} [score=0.8 source=memory/2026-12-20.md:3-3]\n`;

describe('the root', () => {
  it.each([
    ['memory.md', 'index'],
    ['USER.md', 'index'],
    ['TOOLS.md', 'identity'],
    ['memory/glaze notes.md', 'store'],
    ['memory/decisions/2026-03.md', 'journal'],
    ['memory/dreaming/rem/2026-12-24.md', undefined],
    ['DREAMS.md', undefined],
    ['README.md', undefined],
  ])('takes %s for %s', (path, role) => {
    expect(journal.classify(treeOf({ [path]: '' }), path)?.role).toBe(role);
  });

  it.each([
    ['- **Timezone:** Europe/London', 'Europe/London'],
    ['- 时区：GMT+8', 'Etc/GMT-8'],
    ['- Time zone: UTC+5:30', undefined],
    ['- Timezone: Mars/Olympus', undefined],
  ])('reads the zone of %s', (line, zone) => {
    expect(journal.timeZone!(treeOf({ 'USER.md': line }))).toBe(zone);
  });

  it.each([
    ['# Session: 2026-12-22 17:40:03 UTC\n- **Session Key**: a:b\n- **Source**: signal\n', []],
    ['# Water\n- Source: the spring\n', ['Source: the spring']],
    ['user: [Telegram Mei id:7 2026-12-22 17:40 UTC] Use grams\nassistant: NO_REPLY\n', ['Use grams']],
    ['## REM Sleep\n- Theme: tea\n<!-- openclaw:dreaming:rem:end -->\n- Mine\n', ['Mine']],
    ['<!-- openclaw:dreaming:rem:start -->\n- Theme: tea\n## Later\n- Mine\n', ['Mine']],
    [promoted('- Kettle fixed') + promoted('**Next steps:**'), ['Kettle fixed']],
  ])('finds the statements of %j', (text, statements) => {
    expect(parseDocument('a.md', text).statements.map((each) => each.text)).toEqual(statements);
  });
});

describe('add', () => {
  it.each([
    ['2026-12-18.md', 1],
    ['2026-12-17.md', 0],
    ['2026-12-26.md', 1],
    ['2026-12-27.md', 0],
    ['2026-12-24-0915.md', 1],
    ['2026-12-24-礼券.md', 1],
    ['20261224_0915_till.md', 1],
    ['sessions/report-2026-12-24.md', 1],
    ['2026/12/24.md', 1],
    ['dreaming/light/2026-12-24.md', 0],
  ])('draws from %s %i facts', async (name, facts) => {
    expect(ofKind(await maintain({ 'MEMORY.md': MEMORY, [`memory/${name}`]: LOG }), 'add')).toHaveLength(facts);
  });

  it('catches up on unmarked journals only', async () => {
    const run = (text: string) => maintain({ 'memory/2026-01-05.md': text }, { catchUp: true });
    expect((await run(LOG)).files['MEMORY.md']).toMatch(/^# MEMORY.md\n\n## \w+\n\n- .*vouchers/);
    expect((await run(`<!-- consolidated -->\n${LOG}`)).plan.proposals).toEqual([]);
  });

  it('writes under the fitting heading with its bullet, never among promotions', async () => {
    const memory = `${MEMORY}\n## Gift vouchers\n\n* Vouchers are printed on card.\n\n## Promoted From Short-Term Memory\n\n${promoted('Gift vouchers sell best in December.')}`;
    const { files } = await maintain({ 'MEMORY.md': memory, 'memory/2026-12-24.md': LOG });
    expect(files['MEMORY.md']).toMatch(/on card\.\n\* .*two years\.\n\n## Promoted/);
  });

  it('does not bring back what the owner deleted', async () => {
    const root = { 'MEMORY.md': MEMORY, 'memory/2026-12-24.md': LOG };
    const { ledger, applied } = await maintain(root);
    expect(applied).toHaveLength(1);
    expect((await runOnce(root, { ledger })).plan.proposals).toEqual([]);
  });
});

describe('prune', () => {
  it.each([
    ['- ~~Order clay~~\n', true],
    ['- ~~Order clay~~ → done 2026-10-01\n', true],
    ['- ~~订纸杯~~ 已取消\n', true],
    ['- ~~Port 80~~ → 8080\n', false],
    ['- ~~Old till~~\n  - Its drawer key is in the safe\n', false],
    ['- Remind Mei to pay the rent by 2026-12-17.\n', true],
    ['- Remind Mei to pay the rent by 2026-12-18.\n', false],
    ['- 提醒美琳 2026年11月3日 交房租\n', true],
    ['- [ ] Remind Mei to pay the rent by 2026-11-01.\n', false],
    ['- Remind Mei every month from 2026-01-01.\n', false],
    ['- Remind Mei to stretch (2026-01-01)\n', false],
    ['- The lease was signed on 2026-01-01.\n', false],
    [promoted('**Next steps:**'), true],
    [promoted('- Candidate: Candidate: tea'), true],
    [promoted('The kettle holds two litres.'), false],
  ])('%j: %s', async (line, goes) => {
    const { files } = await maintain({ 'MEMORY.md': MEMORY + line });
    expect(files['MEMORY.md']).toBe(goes ? MEMORY : MEMORY + line);
  });

  it('spares a pinned file', async () => {
    const { plan } = await runOnce({ 'memory/old.md': `---\npinned: true\n---\n- ~~Clay~~\n${promoted('**Next:**')}` });
    expect(plan.proposals).toEqual([]);
  });

  it('does not distil a pruned fact again', async () => {
    const { files } = await maintain({ 'MEMORY.md': `${MEMORY}- ~~${FACT}~~\n`, 'memory/2026-12-24.md': LOG });
    expect(files['MEMORY.md']).toBe(MEMORY);
  });
});

describe('the budget', () => {
  const detail =
    '- The landlord repointed the whole outer wall at his own cost 🧱.\n- A dehumidifier stands by the back door, on loan from the bakery.\n';
  const long = `${MEMORY}\n## Damp (2026-10-19)\n\n${detail}`;

  it.each([
    ['MEMORY.md', 'bootstrapMaxChars'],
    ['USER.md', 'userMaxChars'],
  ])('moves detail out of %s from one unit over', async (path, key) => {
    const run = (limit: number) => maintain({ [path]: long }, { thresholds: { [key]: limit } });
    expect((await run(long.length - 1)).plan.proposals).toEqual([]);
    const { files, plan } = await run(long.length - 2);
    expect(plan.findings.map(({ kind }) => kind)).toEqual(['over-budget']);
    expect(files[path]).toContain('- Damp: more in `memory/damp.md`');
    for (const line of detail.split('\n')) expect(files[path]! + files['memory/damp.md']!).toContain(line);
  });

  it('moves a promotion with its comment, and points to it from outside its section', async () => {
    const line = promoted('The kettle holds two litres.');
    const memory = `${MEMORY}\n## Promoted From Short-Term Memory (2026-12-21)\n\n${line}`;
    const { files } = await maintain({ 'MEMORY.md': memory }, { thresholds: { bootstrapMaxChars: 200 } });
    expect(files['memory/promoted-notes.md']).toContain(line);
    expect(files['MEMORY.md']).toBe(`${MEMORY}\n## Notes\n\n- Promoted notes: more in \`memory/promoted-notes.md\`\n`);
  });
});

describe('marks and the run note', () => {
  const MARK = '<!-- consolidated to MEMORY.md on 2026-12-25 -->\n';

  it('marks finished journals, at the end where lines are cited', async () => {
    const logs = Object.fromEntries([20, 24, 25].map((day) => [`memory/2026-12-${day}.md`, '# Quiet\n']));
    const { files } = await maintain(
      { ...logs, 'MEMORY.md': MEMORY + promoted('Tins are red.') },
      { markJournals: true },
    );
    expect(Object.keys(logs).map((path) => files[path])).toEqual([`# Quiet\n${MARK}`, `${MARK}# Quiet\n`, '# Quiet\n']);
  });

  it('leaves no mark on a journal whose fact was not added', async () => {
    const { files } = await runOnce(
      { 'memory/2026-12-24.md': LOG },
      { markJournals: true, approves: ({ risk }) => risk === 'safe' },
    );
    expect(files['memory/2026-12-24.md']).toBe(LOG);
  });

  it('notes the run once, in words that are not memory', async () => {
    const { files, report } = await maintain({ 'memory/2026-12-24.md': LOG }, { runNote: true });
    const lines = '- Scanned 1 journal on 2026-12-25.\n- Changes: 1 added, 0 corrected, 0 pruned';
    expect(report).toContain(`${lines}, 1 noted.\n`);
    expect(files['memory/2026-12-25.md']).toContain(`${lines}.\n`);
    expect(files['memory/2026-12-25.md']).not.toContain('now believes');
    expect(parseDocument('a.md', files['memory/2026-12-25.md']!).statements).toEqual([]);
  });
});

import { expect, it } from 'vitest';
import { LAYOUT_NAMES } from '@shared/plan';
import { extentOf } from '@shared/runs';
import { bullets, JOURNAL, journalRoot } from '../../testing/roots';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const RACE = 'The mill race is dredged every autumn.';
const under = (report: string, heading: string) => report.split(`### ${heading}`)[1]?.split('\n#')[0] ?? '';

it('quotes the facts that came, went and were merged, and what is loaded', async () => {
  const scratch = journalRoot(bullets(RACE, '~~Old pager~~', 'The van is blue.', RACE), {
    [JOURNAL]: '- Remember: Marta is allergic to penicillin.\n',
  });
  const before = scratch.read('MEMORY.md').length;
  const { report } = await scratch.maintain();
  expect(under(report, 'New: 1 fact')).toContain('Marta is allergic to penicillin');
  expect(under(report, 'Removed: 1 fact')).toContain('Old pager');
  expect(under(report, 'Merged: 1 fact')).toContain(RACE);
  expect(report).not.toContain('van is blue');
  expect(report).toContain(`| MEMORY.md | ${before} bytes | ${scratch.read('MEMORY.md').length} bytes |`);
});

it('takes no listing or note of its own for a fact', async () => {
  const { report } = await Scratch.ofSample('tiered').maintain();
  expect(report).not.toContain('Moved word for word');
  expect(under(report, 'Removed')).toContain('Four of the pickers are vegetarian');
  expect(under(report, 'Removed')).not.toContain('README');
});

it('says where an archived fact went', async () => {
  const scratch = tieredRoot({
    'memory/projects/sails.md': '# Sails\n\n**Status:** completed\n\n- Sails are larch.\n',
  });
  expect(under((await scratch.maintain()).report, 'Archived')).toMatch(
    /From memory\/projects\/sails.md to memory\/projects\/archive\/sails.md[^]*Sails are larch/,
  );
});

it.each(LAYOUT_NAMES)('counts as the sheet does, in the %s sample', async (layout) => {
  const { report, applied, files } = await Scratch.ofSample(layout).maintain();
  expect(report.split('\n\n')[1]).toBe(
    applied.length ? `${extentOf(applied.length, files.length)}.` : 'No file was changed.',
  );
  if (layout !== 'journal') return;
  const counts = /^- Changes: .*/m.exec(report)![0].match(/\d+/g)!;
  expect(counts.reduce((sum, each) => sum + Number(each), 0)).toBe(applied.length);
});

it('stays short for 200 facts, and keeps memory text inert', async () => {
  const sections = Array.from(
    { length: 200 },
    (_, at) => `## Shelf ${at}\n\n- Crate ${at} is oak.\n- ~~It has ${at} jars | of [plum] jam.~~\n`,
  );
  const { report } = await journalRoot(`# Memory\n\n${sections.join('\n')}`).maintain();
  expect(under(report, 'Removed: 200 facts')).toContain('and 180 more');
  expect(report).toContain('jars \\| of \\[plum\\] jam');
  expect(report.split('\n').length).toBeLessThan(50);
});

it('follows a fact on the first line of a file', async () => {
  const scratch = new Scratch({ 'MEMORY.md': `${RACE}\n\n${RACE}\n`, 'AGENTS.md': '# Agents\n', [JOURNAL]: '# Day\n' });
  expect(under((await scratch.maintain()).report, 'Merged: 1 fact')).toContain(RACE);
});

it('shows no secret that it redacts', async () => {
  const { report } = await journalRoot(bullets('The router password: `v9*Tq_2x*Lm4!`')).maintain('--redact');
  expect(under(report, 'Changed: 1 fact')).toContain('REDACTED');
  expect(report).not.toMatch(/Tq|Lm4/);
});

it('says what a note asks Codex to believe', async () => {
  const scratch = Scratch.ofSample('codex');
  const [row] = (await scratch.plan()).contradictions;
  const { report } = await scratch.apply('--resolve', `${row!.id}=a`);
  expect(report).toContain('asked of the agent in a note');
  expect(under(report, 'Changed: 1 fact')).toContain('Postgres 17.” → “The catalogue runs on Postgres 15.”');
});

it('leads with what the person changed', async () => {
  const memory = bullets(
    'The van is blue.',
    'The stall is booked.',
    'Clay comes from Fenwick.',
    'Oakes sells boxes.',
    RACE,
    RACE,
  );
  const { root, home } = journalRoot(memory);
  const api = createApi({ home, samples: '', emit: () => undefined });
  await api.scan({ root });
  const at = (line: number) => ({ path: 'MEMORY.md', line, endLine: line });
  const shown = await api.readLines({ root, place: at(3) });
  await api.editLines({ root, shown, text: '- We hire a lorry now. Its door code password: Xk29fjq81Lp' });
  await api.changeLines({ root, action: 'finish', places: [at(4)] });
  await api.changeLines({ root, action: 'move', places: [at(5)], to: { path: 'memory/suppliers.md' } });
  await api.changeLines({ root, action: 'remove', places: [at(6)] });
  const { report } = await api.apply({ root });
  expect(report).toMatch(/^# Your changes: [^]*now believes[^]*1 proposal not applied/);
  expect(under(report, 'Changed: 1 fact')).toContain('“The van is blue.” → “We hire a lorry now.');
  expect(under(report, 'Archived: 1 fact')).toMatch(/to memory\/archive\/[^]*The stall is booked/);
  expect(under(report, 'No longer loaded at the start: 1 fact')).toMatch(/to memory\/suppliers.md[^]*Fenwick/);
  expect(under(report, 'Removed: 1 fact')).toContain('Oakes');
  expect(report).not.toContain('Xk29');
});

import fs from 'node:fs';
import { expect, it } from 'vitest';
import { LAYOUT_NAMES } from '@shared/plan';
import { NOW, Scratch, tieredRoot } from '../../testing/scratch';
import { runCli } from './run';
import { inertJson } from './terminal';

const CONTROLS = '\u001b[31m\u0007\u009b0m\u007f\u202e\u2066';
const MARKUP = '<img src=x> ![a](b) | `';
const ODD = `${CONTROLS} ${MARKUP}`;
const OBEYED = /.{0,40}(?:[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069])/gu;

it('escapes controls in JSON without changing its value', () => {
  expect(inertJson({ [CONTROLS]: CONTROLS }).match(OBEYED)).toBeNull();
  expect(JSON.parse(inertJson({ [CONTROLS]: CONTROLS }))).toEqual({ [CONTROLS]: CONTROLS });
});

it('lets no control of a text, a file name or an argument reach the terminal', { timeout: 30_000 }, async () => {
  const file = `memory/projects/mill${process.platform === 'win32' ? '\u202e' : CONTROLS}.md`;
  const twice = `- The mill race ${ODD} is dredged every autumn.\n`;
  const scratch = tieredRoot({ [file]: `# Mill ${ODD}\n\n${twice}${twice}- See [the plan](gone.md).\n` });
  const { root, planFile, home } = scratch;
  let shown = '';
  const show = (text: string) => void (shown += text);
  const run = (...args: string[]) =>
    runCli(args, { out: show, err: show, isInteractive: true, showsOutput: true }, home);

  expect(await run('plan', root, '--now', NOW, '--out', planFile)).toBe(0);
  for (const format of ['unified', 'apply-patch'])
    expect(await run('diff', planFile, '--approve', 'all', '--format', format)).toBe(0);
  expect(await run('apply', planFile, '--approve', 'all')).toBe(0);
  for (const command of ['graph', 'dream', 'history', 'remembered', 'undo']) await run(command, root);
  for (const command of ['plan', 'graph', 'history']) expect(await run(command, root, '--json')).toBe(0);
  fs.rmSync(scratch.path(file));
  expect(await run('lost', root)).toBe(0);
  expect(await run('restore', root, file)).toBe(0);
  expect(await run('plan', root, '--layout', ODD)).toBe(2);

  expect(shown).toContain('\ufffd[31m');
  expect(shown.match(OBEYED)).toBeNull();
});

it.each(LAYOUT_NAMES)('keeps markup as text in the report of a root: %s', { timeout: 30_000 }, async (layout) => {
  const scratch = Scratch.ofSample(layout);
  for (const file of Object.keys(scratch.contents()).filter((name) => /\.(?:md|jsonl)$/.test(name)))
    scratch.write({ [file]: scratch.read(file).replaceAll(' the ', ` ${MARKUP} the `) });
  await scratch.plan();
  const { report, run } = await scratch.apply('--approve', 'all', '--defer', 'all', '--direct');

  expect(run).not.toBeNull();
  const unescaped = report.replace(/\\./g, '');
  expect(unescaped).not.toMatch(/<img|!\[a\]/);
  for (const [table] of unescaped.matchAll(/(?:^\|.*\n)+/gm))
    expect(new Set(table.match(/.+/g)?.map((row) => row.split('|').length)).size).toBe(1);
});

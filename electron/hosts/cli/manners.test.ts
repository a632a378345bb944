import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { bin, version } from '../../../package.json';
import { Scratch } from '../../testing/scratch';
import { wantsColour } from './colour';
import { runCli } from './run';

describe('--help', () => {
  async function allHelp(scratch: Scratch, words: string[] = []): Promise<[string, string][]> {
    const { code, out, err } = await scratch.run(...words, '--help');
    expect([code, err]).toEqual([0, '']);
    const listing = /^Commands:\n((?: .*\n)+)/m.exec(out)?.[1] ?? '';
    const pages: [string, string][] = [[['winnow', ...words].join(' '), out]];
    for (const [name] of listing.matchAll(/(?<=^ {2})(?!help\b)[a-z-]+/gm))
      pages.push(...(await allHelp(scratch, [...words, name])));
    return pages;
  }

  it('gives an example of every command', async () => {
    const pages = await allHelp(new Scratch());
    expect(pages.map(([command]) => command)).toContain('winnow models install');
    const without = pages.filter(([command, help]) => !new RegExp(`^Examples?:[^]*${command}\\b`, 'm').test(help));
    expect(without.map(([command]) => command)).toEqual([]);
  });

  it('uses only flags that exist in its examples', async () => {
    const pages = await allHelp(new Scratch());
    for (const [example] of pages.flatMap(([, help]) => [...help.matchAll(/(?<=^ {2})winnow .*/gm)])) {
      const [, help] = pages.findLast(([command]) => `${example} `.startsWith(`${command} `))!;
      for (const [flag] of example.matchAll(/--[a-z-]+/g))
        expect(help, example).toMatch(new RegExp(`^  (-\\w, )?${flag}\\b`, 'm'));
    }
  });

  it('is pointed to after wrong usage', async () => {
    const { code, out, err } = await new Scratch().run('plan', '.', '--jsno');
    expect([code, out]).toEqual([2, '']);
    expect(err).toMatch(/--json[^]*--help/);
  });
});

it('prints its version', async () => {
  expect(await new Scratch().run('--version')).toMatchObject({ code: 0, out: `${version}\n`, err: '' });
});

describe('colour', () => {
  it.each([
    [true, {}, true],
    [true, { NO_COLOR: '' }, true],
    [true, { NO_COLOR: '1' }, false],
    [true, { TERM: 'dumb' }, false],
    [false, {}, false],
  ])('on a terminal: %s, with %j: %s', (isTerminal, env, expected) => {
    expect(wantsColour(isTerminal, env)).toBe(expected);
  });

  it('changes no word of a summary or a diff, and stays out of JSON', async () => {
    const { root, home } = Scratch.ofSample('tiered');
    const shown = async (showsColour: boolean, args: string[]) => {
      let text = '';
      const out = (piece: string) => void (text += piece);
      await runCli(args, { out, err: () => undefined, isInteractive: false, showsOutput: true, showsColour }, home);
      return text;
    };
    const file = path.join(new Scratch().root, 'plan.json');
    const plan = ['plan', root, '--now', new Date().toISOString(), '--out', file];
    for (const args of [plan, ['diff', file, '--approve', 'all', '--defer', 'all']]) {
      const coloured = await shown(true, args);
      expect(coloured).toContain('\u001b[32m');
      expect(stripVTControlCharacters(coloured)).toBe(await shown(false, args));
    }
    expect(await shown(true, [...plan, '--json'])).not.toContain('\u001b');
  });
});

describe('a closed pipe', () => {
  async function withClosed(stream: 'stdout' | 'stderr', home: string, args: string[]) {
    const child = spawn(process.execPath, [bin.winnow, ...args], { env: { ...process.env, WINNOW_HOME: home } });
    child[stream].destroy();
    let rest = '';
    child[stream === 'stdout' ? 'stderr' : 'stdout'].on('data', (chunk: Buffer) => (rest += chunk.toString()));
    await once(child, 'close');
    return [child.exitCode, rest];
  }

  it('on stdout is no error', async () => {
    const { root, home } = Scratch.ofSample('tiered');
    expect(await withClosed('stdout', home, ['plan', root, '--json'])).toEqual([0, '']);
  });

  it('on stderr leaves the exit code as it was', async () => {
    expect(await withClosed('stderr', new Scratch().home, ['plan', '--jsno'])).toEqual([2, '']);
  });
});

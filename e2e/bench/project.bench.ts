import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ProjectFolder } from '../../electron/testing/project';
import type { Plan } from '../../shared/plan';
import { expect, test } from '../support/fixtures';
import { median, report, seconds, timeNode, WINNOW } from './measure';

const COMMITS = 50_000;
const FILES = 2000;

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
const put = (file: string, text: string): string => `M 100644 inline ${file}\n${data(text)}`;
const fileAt = (slot: number, version: number): string => `src/a${slot % 10}/b${slot % 130}/file${slot}-${version}.ts`;

/** Each commit changes a file. Every 20th renames one, every 50th replaces one, and every 100th changes the manifest. */
function historyStream(): string {
  const versions = new Array<number>(FILES).fill(0);
  return Array.from({ length: COMMITS }, (_, number) => {
    const slot = (number * 7919) % FILES;
    const file = fileAt(slot, versions[slot] ?? 0);
    const next = (): string => fileAt(slot, (versions[slot] = (versions[slot] ?? 0) + 1));
    const text = `export const value = ${number};\n`;
    const changes = [`commit refs/heads/main\ncommitter A <a@example.test> ${1.5e9 + number * 5000} +0000\n`];
    changes.push(data(`Change ${number}`));
    if (number >= FILES && number % 20 === 1) changes.push(`R ${file} ${next()}\n`);
    else if (number >= FILES && number % 50 === 2) changes.push(`D ${file}\n`, put(next(), text));
    else changes.push(put(file, text));
    if (number % 100 === 0) changes.push(put('package.json', JSON.stringify({ scripts: { [`job${number}`]: text } })));
    return changes.join('');
  }).join('\n');
}

test('checking memory against 50,000 commits', ({ home }) => {
  test.setTimeout(600_000);
  const project = new ProjectFolder(path.join(home.folder, 'shop'));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: project.folder, input: historyStream() });
  project.git('reset', '--quiet', '--hard');
  const root = path.join(home.folder, 'memory');
  mkdirSync(root);
  writeFileSync(path.join(root, 'MEMORY.md'), '- [Notes](notes.md) — how the shop is built\n');
  writeFileSync(path.join(root, 'notes.md'), '- Start with `npm run job49000`.\n');

  const saved = path.join(home.folder, 'plan.json');
  const plan = (state: string, ...flags: string[]): number => {
    const args = [WINNOW, 'plan', root, '--analysis', 'builtin', '--out', saved, ...flags];
    const { ms, status } = timeNode(args, { ...home.env, WINNOW_HOME: state });
    expect(status).toBe(0);
    return ms;
  };
  const rounds = [1, 2, 3].map((round) => {
    const state = mkdtempSync(path.join(home.folder, 'state-'));
    const checked = (): number => plan(state, '--project', project.folder);
    const first = checked();
    // The difference is smaller than the noise of one run.
    const pairs = [1, 2, 3, 4].map(() => [plan(state), checked()] as const);
    const [alone, again] = [Math.min(...pairs.map(([ms]) => ms)), Math.min(...pairs.map(([, ms]) => ms))];
    project.commit({ 'round.txt': String(round) });
    return { alone, first: first - alone, again: again - alone, advanced: checked() - alone };
  });
  const { findings } = JSON.parse(readFileSync(saved, 'utf8')) as Plan;
  expect(findings.map(({ kind }) => kind)).toContain('stale-reference');

  const added = (key: keyof (typeof rounds)[number]): number => median(rounds.map((each) => each[key]));
  const extent = findings.find(({ kind }) => kind === 'unchecked')?.message ?? 'all commits were read';
  report('Seconds added by the first check', added('first') / 1000, 2, extent);
  report('Seconds added while HEAD stands still', added('again') / 1000, 0.1, `to ${seconds(added('alone'))}`);
  report('Seconds added after a commit', added('advanced') / 1000, 0.5, `to ${seconds(added('alone'))}`);
});

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';
import { intercept } from './intercept';
import type { Command, Files, Mill } from './mill';

export interface Rehearsal {
  command: Command;
  before: Files;
  after: Files;
  /** How many changes it makes to the disk. */
  steps: number;
}

export async function bundleDoomedCli(folder: string): Promise<string> {
  const outfile = path.join(folder, 'doomed.cjs');
  await build({
    entryPoints: [path.join(import.meta.dirname, 'doomed-cli.ts')],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    external: ['electron', 'onnxruntime-node', './clients'],
    define: {
      'import.meta.dirname': '__dirname',
      'import.meta.filename': '__filename',
      'import.meta.url': '__filename',
    },
    logLevel: 'error',
  });
  return outfile;
}

/** Runs a real process, and returns its exit code. Without `killAt` it runs to its end. */
export async function runProcess(cli: string, mill: Mill, args: string[], killAt = -1): Promise<number | null> {
  const env = { ...process.env, WINNOW_HOME: mill.home, KILL_AT: String(killAt) };
  const [code] = (await once(spawn(process.execPath, [cli, ...args], { env, stdio: 'ignore' }), 'exit')) as [
    number | null,
  ];
  return code;
}

/** Runs a command undisturbed, to learn what it does. */
export async function rehearse(mill: Mill, command: Command): Promise<Rehearsal> {
  await mill.prepare(command);
  mill.reset();
  const before = mill.files();
  let steps = 0;
  const stop = intercept(({ isChange }) => void (steps += Number(isChange)));
  await mill.succeed(mill.args(command)).finally(stop);
  const after = mill.files();
  assert.notDeepEqual(after, before);
  return { command, before, after, steps };
}

/** Kills a process at one step, and checks all that is promised of a crash. */
export async function killAt(
  cli: string,
  mill: Mill,
  rehearsal: Rehearsal,
  step: number,
): Promise<'before' | 'rolled back' | 'after'> {
  const { command, before, after } = rehearsal;
  const where = `${command}, killed at step ${step}`;
  mill.reset();
  assert.notEqual(await runProcess(cli, mill, mill.args(command), step), 0, `${where}: it survived`);
  const said = await mill.reopen();
  const isDone = isDeepStrictEqual(mill.files(), after);
  if (!isDone) assert.deepEqual(mill.files(), before, where);
  await mill.succeed(mill.args(isDone ? 'undo' : command));
  if (!isDone) assert.deepEqual(mill.files(), after, where);
  assert.deepEqual(mill.temporaryFiles(), [], where);
  return isDone ? 'after' : said.includes('rolled back') ? 'rolled back' : 'before';
}

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { LayoutName, Plan } from '@shared/plan';
import type { RunResult } from '@shared/runs';
import { runCli } from '../hosts/cli/run';

export type Contents = Record<string, string | Uint8Array>;

export const NOW = '2026-12-25T12:00:00Z';

export interface Output {
  code: number;
  out: string;
  err: string;
}

/** A root on real disk with a state folder of its own, driven through the command line. It goes when the test ends. */
export class Scratch {
  readonly folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-')));
  readonly root = path.join(this.folder, 'agent');
  readonly home = path.join(this.folder, 'home');
  readonly planFile = path.join(this.folder, 'plan.json');

  constructor(files: Contents = {}) {
    fs.mkdirSync(this.root);
    this.write(files);
    onTestFinished(() => fs.rmSync(this.folder, { recursive: true, force: true }));
  }

  static ofSample(layout: LayoutName): Scratch {
    const scratch = new Scratch();
    fs.cpSync(path.join(import.meta.dirname, '../samples', layout), scratch.root, { recursive: true });
    return scratch;
  }

  path(file: string): string {
    return path.join(this.root, file);
  }

  write(files: Contents): void {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), content);
    }
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  append(file: string, text: string): void {
    fs.appendFileSync(this.path(file), text);
  }

  /** Every file's bytes, as Latin-1 so that a difference can be read, and every folder. */
  contents(): Record<string, string> {
    const names = fs
      .readdirSync(this.root, { recursive: true, encoding: 'utf8' })
      .filter((name) => !/^\.git\b/.test(name));
    const entry = (name: string): [string, string] =>
      fs.statSync(this.path(name)).isDirectory()
        ? [`${name}/`, '']
        : [name, fs.readFileSync(this.path(name), 'latin1')];
    return Object.fromEntries(names.sort().map(entry));
  }

  async run(...args: string[]): Promise<Output> {
    const output = { out: '', err: '' };
    const terminal = {
      out: (text: string) => void (output.out += text),
      err: (text: string) => void (output.err += text),
      isInteractive: false,
      showsOutput: false,
    };
    const code = await runCli(args, terminal, this.home);
    return { code, ...output };
  }

  async succeed(...args: string[]): Promise<Output> {
    const output = await this.run(...args);
    assert.equal(output.code, 0, output.err);
    return output;
  }

  /** Also saves the plan for `apply` and `diff`. */
  plan(...flags: string[]): Promise<Plan> {
    return this.json('plan', this.root, '--now', NOW, '--out', this.planFile, ...flags);
  }

  apply(...flags: string[]): Promise<RunResult & Output> {
    return this.json('apply', this.planFile, ...flags);
  }

  undo(...flags: string[]): Promise<RunResult & Output> {
    return this.json('undo', this.root, ...flags);
  }

  /** Plans, and approves everything. */
  async maintain(...planFlags: string[]): Promise<RunResult & Output> {
    await this.plan(...planFlags);
    return this.apply('--approve', 'all', '--defer', 'all');
  }

  async json<T>(...args: string[]): Promise<T & Output> {
    const output = await this.run(...args, '--json');
    if (!output.out) throw new Error(`${args[0]} exited with ${output.code}: ${output.err}`);
    return { ...(JSON.parse(output.out) as T), ...output };
  }
}

/** The least that makes a tiered root, for tests of what all layouts share. */
export function tieredRoot(files: Contents = {}): Scratch {
  return new Scratch({
    'MEMORY.md': '# Memory\n',
    'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
    'RULES.md': '# Rules\n',
    'memory/.keep': '',
    ...files,
  });
}

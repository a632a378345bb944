import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runCli } from '../../hosts/cli/run';

export type Command = 'apply' | 'undo';
export type Files = Record<string, string>;

export const TWICE = '- The mill race is dredged every autumn.\n';
export const STORE = 'memory/projects/mill.md';
export const LOG = 'memory/daily/2026-11-02.md';

const FILES: Files = {
  'MEMORY.md': `# Memory\n\n${TWICE}`,
  'SOUL.md': '# Soul\n\n## Values\n\n1. Safety\n2. Thrift\n',
  'RULES.md': '# Rules\n',
  [STORE]: `# Mill\n\n${TWICE}- Sails are larch.\n`,
  [LOG]: '- Oiled the gears.\n',
};

/** A small root whose plan edits, creates and moves files, and which can be put back for each of many trials. */
export class Mill {
  readonly folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-')));
  readonly root = path.join(this.folder, 'agent');
  readonly home = path.join(this.folder, 'home');
  private readonly planFile = path.join(this.folder, 'plan.json');
  private saved: Files = {};

  /** Brings the root to where `command` is next, and saves that for `reset`. */
  async prepare(command: Command, files: Files = {}): Promise<void> {
    this.saved = Object.fromEntries(
      Object.entries({ ...FILES, ...files }).map(([name, text]) => [`agent/${name}`, text]),
    );
    this.reset();
    await this.succeed(['plan', this.root, '--now', '2026-12-25T12:00:00Z', '--out', this.planFile]);
    if (command === 'undo') await this.succeed(this.args('apply'));
    this.saved = filesIn(this.folder);
  }

  reset(): void {
    for (const folder of [this.root, this.home]) fs.rmSync(folder, { recursive: true, force: true });
    for (const [name, text] of Object.entries(this.saved)) {
      fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
      fs.writeFileSync(path.join(this.folder, name), text);
    }
  }

  args(command: Command): string[] {
    return command === 'undo' ? ['undo', this.root] : ['apply', this.planFile, '--approve', 'all', '--defer', 'all'];
  }

  async run(args: string[]): Promise<{ code: number; said: string }> {
    let said = '';
    const say = (text: string): void => void (said += text);
    const code = await runCli(args, { out: say, err: say, isInteractive: false, showsOutput: false }, this.home);
    return { code, said };
  }

  async succeed(args: string[]): Promise<string> {
    const { code, said } = await this.run(args);
    assert.equal(code, 0, said);
    return said;
  }

  /** Any command rolls back a run whose process died. */
  reopen(): Promise<string> {
    return this.succeed(['history', this.root]);
  }

  files(): Files {
    return filesIn(this.root);
  }

  /** In the root and in Winnow's state. */
  temporaryFiles(): string[] {
    return Object.keys(filesIn(this.folder)).filter((name) => name.endsWith('tmp'));
  }

  remove(): void {
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

function filesIn(folder: string): Files {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { type FindingKind, type Plan } from '@shared/plan';
import { type Files, ProjectFolder, slugFolderOf } from '../../testing/project';
import { NOW, Scratch } from '../../testing/scratch';
import { ReviewSession } from '../review/review-session';
import { workspaceAt } from '../workspace/workspace';

const code = (name: string): string =>
  Array.from({ length: 20 }, (_, n) => `const ${name}${n} = '${name}';\n`).join('');
const json = (value: unknown): string => JSON.stringify(value);
const INDEX = '- [Notes](notes.md) — how the shop is built\n';

/** Claude Code's memory of a project, in a home of its own. */
class Shop {
  readonly scratch = new Scratch();
  readonly project = new ProjectFolder(path.join(this.scratch.folder, 'code', 'shop'));
  readonly root: string;

  constructor(notes: string[], ...commits: Files[]) {
    vi.stubEnv('HOME', this.scratch.folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    this.root = this.memoryOf(this.project.folder, notes);
    for (const files of commits) this.project.commit(files);
  }

  memoryOf(folder: string, notes: string[] = ['Prices include tax.']): string {
    const root = path.join(slugFolderOf(this.scratch.folder, folder), 'memory');
    fs.mkdirSync(root, { recursive: true });
    fs.writeFileSync(path.join(root, '../session.jsonl'), json({ cwd: folder }));
    fs.writeFileSync(path.join(root, 'MEMORY.md'), INDEX);
    const body = notes.map((note) => (/^[#`]{2}/.test(note) ? `\n${note}\n\n` : `- ${note}\n`)).join('');
    fs.writeFileSync(path.join(root, 'notes.md'), `---\nname: Notes\ndescription: how the shop is built\n---\n${body}`);
    return root;
  }

  plan(root = this.root): Promise<Plan> {
    return this.scratch.json('plan', root, '--now', NOW, '--out', this.scratch.planFile);
  }

  /** Without their commits. */
  async found(kind: FindingKind = 'stale-reference', root = this.root): Promise<string[]> {
    const { findings } = await this.plan(root);
    return findings.flatMap((each) => (each.kind === kind ? each.message.replace(/ in commit .*/, '') : []));
  }

  notes(): string {
    return fs.readFileSync(path.join(this.root, 'notes.md'), 'utf8');
  }
}

const DEPLOY: Files[] = [{ 'scripts/deploy.sh': 'a', 'README.md': 'b' }, { 'scripts/deploy.sh': null }];

describe('files', () => {
  test('one finding for each thing that history proves gone, with its commit and its lines', async () => {
    const shop = new Shop(
      [
        'Deploy with `scripts/deploy.sh`.',
        'Only Ines may start deploy.sh.',
        'Guides are in `docs/`.',
        'Settings go in `config/local.env`, and keys in `.env`.',
        'The bundle is `dist/app.js`, and the seed is `seed.sql`.',
        'Start at `main.ts`.',
        'The tariff is read from `rates.csv`.',
        '```sh\n./scripts/deploy.sh --dry-run\n```',
      ],
      Object.fromEntries(
        ['scripts/deploy.sh', 'docs/a.md', '.env', 'dist/app.js', 'seed.sql', 'main.ts', 'tests/data/rates.csv'].map(
          (name) => [name, name],
        ),
      ),
      { '.gitignore': 'dist/\n', 'dist/app.js': null, '.env': null, 'main.ts': null, 'src/main.ts': 'new' },
    );
    shop.project.commit({ 'seed.sql': null }, 'Stop tracking the seed');
    shop.project.commit({ 'scripts/deploy.sh': null, 'docs/a.md': null, 'tests/data/rates.csv': null }, 'Tidy up');
    shop.project.write({ '.env': 'local' });
    const commit = shop.project.git('log', '-1', '--abbrev=7', '--format=%h on %cs');
    const { findings } = await shop.plan();
    expect(findings.map(({ message, places }) => [message, places?.map(({ line }) => line)])).toEqual([
      [`scripts/deploy.sh was deleted in commit ${commit} (“Tidy up”).`, [5, 6, 14]],
      [`docs/ was deleted in commit ${commit} (“Tidy up”).`, undefined],
    ]);
  });

  test('what knows that it has gone, or only records the past, is left alone', async () => {
    const shop = new Shop(
      [
        '`scripts/deploy.sh` was deleted in May.',
        'The pipeline replaces `scripts/deploy.sh`.',
        'Never run `scripts/deploy.sh`.',
        'I ran `scripts/deploy.sh` twice by mistake.',
        '~~Deploy with `scripts/deploy.sh`~~',
        '[x] Speed up `scripts/deploy.sh`',
        '2026-03-02: `scripts/deploy.sh` gets a flag.',
        '**SHOP-12** (2026-03-04) New output for `scripts/deploy.sh`.',
        '`scripts/deploy.sh` 已删除。',
        'Das Skript `scripts/deploy.sh` ist entfernt.',
        'See https://example.test/scripts/deploy.sh for theirs.',
        '## Removed',
        'Releases: `scripts/deploy.sh`',
        '## 2026-04-01',
        'Release day goes through `scripts/deploy.sh`.',
        '## Rules',
        'Do not remove `scripts/deploy.sh` yet.',
      ],
      ...DEPLOY,
    );
    const [finding, ...others] = (await shop.plan()).findings.filter(({ kind }) => kind === 'stale-reference');
    expect([finding?.places, others]).toEqual([undefined, []]);
    expect(shop.notes().split('\n')[(finding?.line ?? 0) - 1]).toContain('Do not remove');
  });

  test('a repair follows renames to their end, keeps the way a path is written, and can be undone', async () => {
    const shop = new Shop(
      [
        'Sums are in `src/utils/money.ts:12`.',
        'Rounding: see utils/money.ts.',
        'Open ~/code/shop/src/utils/money.ts first.',
        'Screens are under `src/pages/`.',
        'Taxes are in `src/tax.ts`.',
        '```sh\ncat src/utils/money.ts\n```',
      ],
      { 'src/utils/money.ts': code('money'), 'src/pages/a.ts': code('a'), 'src/tax.ts': code('tax') },
      { 'src/utils/money.ts': null, 'src/lib/money.ts': code('money'), 'src/tax.ts': null, 'src/vat.ts': code('tax') },
      { 'src/lib/money.ts': null, 'src/domain/cents.ts': code('money'), 'src/vat.ts': null },
      { 'src/pages/a.ts': null, 'src/app/a.ts': code('a') },
    );
    const before = shop.notes();
    expect(await shop.found()).toEqual([
      'src/utils/money.ts became src/domain/cents.ts',
      'src/pages/ became src/app/',
      'src/tax.ts was deleted',
    ]);
    await shop.scratch.apply('--approve', 'all');
    expect(shop.notes()).toBe(
      before.replace(/(?<!cat src\/)utils\/money/g, 'domain/cents').replace('src/pages/', 'src/app/'),
    );
    expect((await shop.plan()).proposals).toEqual([]);
    await shop.scratch.succeed('undo', shop.root);
    expect(shop.notes()).toBe(before);
  });

  test('the project’s instructions are repaired only by name, and those for all projects are not checked', async () => {
    const line = '- Sums are in `src/money.ts`.\n';
    const shop = new Shop(
      ['Round with `src/money.ts`.'],
      { 'src/money.ts': code('money'), 'CLAUDE.md': line },
      { 'src/money.ts': null, 'lib/money.ts': code('money') },
    );
    fs.writeFileSync(path.join(shop.scratch.folder, '.claude', 'CLAUDE.md'), '- Keep helpers in `src/money.ts`.\n');
    const instructions = (): string => fs.readFileSync(path.join(shop.project.folder, 'CLAUDE.md'), 'utf8');
    expect((await shop.plan()).findings[0]?.places).toHaveLength(2);
    await shop.scratch.apply('--approve', 'all');
    expect([shop.notes().includes('lib/money.ts'), instructions()]).toEqual([true, line]);

    const { proposals } = await shop.plan();
    expect(proposals.map(({ title }) => title)).toEqual([
      'Change src/money.ts to lib/money.ts in ~/code/shop/CLAUDE.md',
    ]);
    await shop.scratch.apply('--approve', proposals[0]?.id ?? '');
    expect(instructions()).toBe(line.replace('src', 'lib'));
  });

  test.each(['tiered', 'journal', 'index', 'hermes'] as const)(
    '--project reaches diff and apply, in the layout %s',
    async (layout) => {
      const scratch = Scratch.ofSample(layout);
      const { folder } = new ProjectFolder(path.join(scratch.folder, 'shop'))
        .commit({ 'src/money.ts': code('money') })
        .commit({ 'src/money.ts': null, 'lib/money.ts': code('money') });
      scratch.write({ 'MEMORY.md': `- Sums are in \`src/money.ts\`.\n\n${scratch.read('MEMORY.md')}` });
      const { proposals } = await scratch.plan('--project', folder);
      const id = proposals.find(({ title }) => title.startsWith('Change src/money.ts'))?.id ?? '';
      const choices = ['--approve', id, '--defer', 'all'];
      expect((await scratch.succeed('diff', scratch.planFile, ...choices)).out).toContain('+- Sums are in `lib/');
      await scratch.apply(...choices);
      expect(scratch.read('MEMORY.md')).toContain('`lib/money.ts`');
    },
  );
});

test('Codex’s task groups are each checked against their own folder, and repaired by a note', async () => {
  const shop = new Shop([], { 'src/money.ts': code('money') }, { 'src/money.ts': null, 'lib/money.ts': code('money') });
  const root = path.join(shop.scratch.folder, '.codex', 'memories');
  const group = (name: string, cwd: string): string =>
    `# Task Group: ${name}\nscope: sums\napplies_to: cwd=${cwd}; reuse_rule=safe\n\n## Knowledge\n- ${name} sums are in \`src/money.ts\`\n\n`;
  const handbook = group('Shop', shop.project.folder) + group('Bakery', path.join(shop.scratch.folder, 'bakery'));
  fs.mkdirSync(root, { recursive: true });
  fs.writeFileSync(path.join(root, 'memory_summary.md'), 'v1\n\n- Likes `src/money.ts` kept small.\n');
  fs.writeFileSync(path.join(root, 'MEMORY.md'), handbook);
  const { findings } = await shop.plan(root);
  expect(findings.map(({ path: file, line, places }) => [file, line, places])).toEqual([['MEMORY.md', 6, undefined]]);

  await shop.scratch.apply('--approve', 'all');
  const notes = path.join(root, 'extensions/ad_hoc/notes');
  expect(fs.readFileSync(path.join(notes, fs.readdirSync(notes).join()), 'utf8')).toContain('lib/money.ts');
  expect(fs.readFileSync(path.join(root, 'MEMORY.md'), 'utf8')).toBe(handbook);
  expect((await shop.plan(root)).proposals).toEqual([]);
});

describe('manifests', () => {
  test('scripts, dependencies, the package manager, the runtime and the default branch', async () => {
    const shop = new Shop(
      [
        'Migrate with `pnpm run db:migrate`.',
        'Check with `pnpm lint`, then start `pnpm dev`.',
        'Build with `make dist`; we make dist folders small.',
        'Dates are formatted with moment.',
        'Wait a moment for the server, at the moment.',
        'Sessions are kept in Redis.',
        'Set up with `npm ci`; tools come from `npm install -g`.',
        'Use pnpm, never npm.',
        'Node 18 is required, and Node 16 is too slow.',
        'Releases are cut from `master`. Ines is our scrum master.',
      ],
      {
        'package.json': json({
          engines: { node: '>=18' },
          scripts: { dev: 'next', lint: 'eslint .', 'db:migrate': 'migrate' },
          dependencies: { moment: '2', redis: '4' },
        }),
        'package-lock.json': '{}',
        Makefile: 'dist:\n\ttar c .\nclean:\n\trm x\n',
      },
      {
        'package.json': json({
          engines: { node: '>=22' },
          scripts: { dev: 'next', check: 'eslint .' },
          dependencies: { ioredis: '5' },
        }),
        'package-lock.json': null,
        'pnpm-lock.yaml': 'lockfileVersion: 9',
        Makefile: 'clean:\n\trm x\n',
      },
    );
    shop.project.git('branch', '--move', 'master');
    shop.project.git('branch', '--move', 'main');
    expect(await shop.found()).toEqual([
      'pnpm run db:migrate was removed from package.json',
      'pnpm lint became check in package.json',
      'make dist was removed from Makefile',
      'moment is no longer a dependency: it left package.json',
      'npm gave way to pnpm',
      'Node 18 gave way to 22 in package.json',
      'master is no longer a branch: the default branch is now main.',
    ]);
    await shop.scratch.apply('--approve', 'all');
    expect(shop.notes()).toContain('Check with `pnpm check`');
  });

  test('Python, Rust and Go', async () => {
    const manifests = (python: string, crate: string, module: string, minor: number): Files => ({
      'pyproject.toml': `[project]\nrequires-python = ">=3.${minor}"\ndependencies = ["${python}>=1"]\n`,
      'Cargo.toml': `[dependencies]\n${crate} = "1"\n`,
      'go.mod': `module shop\n\ngo 1.${minor}\n\nrequire (\n\t${module} v1.0.0\n)\n`,
    });
    const shop = new Shop(
      ['The site is a Flask app on Python 3.11.', 'The tool parses with `structopt`.', 'Go 1.11 and example.test/mux.'],
      manifests('Flask', 'structopt', 'example.test/mux', 11),
      manifests('fastapi', 'clap', 'example.test/chi', 13),
    );
    expect((await shop.found()).map((message) => message.split(/ is | gave /)[0])).toEqual([
      ...['Flask', 'Python 3.11', 'structopt', 'example.test/mux', 'Go 1.11'],
    ]);
  });

  test('a script that moved to another manifest, or is back on disk, has not gone', async () => {
    const shop = new Shop(
      ['Run `npm run dev`.', 'Then `npm run seed`.'],
      { 'package.json': json({ scripts: { dev: 'a', seed: 'b' } }) },
      { 'package.json': '{}', 'web/package.json': json({ scripts: { dev: 'a' } }) },
    );
    expect(await shop.found()).toEqual(['npm run seed was removed from package.json']);
    shop.project.write({ 'package.json': json({ scripts: { seed: 'b' } }) });
    expect(await shop.found()).toEqual([]);
    shop.project.write({ 'package.json': '{ "scripts": ' });
    expect(await shop.found()).toEqual([]);
    expect(await shop.found('unchecked')).toEqual([expect.stringContaining('~/code/shop/package.json')]);
  });
});

test('the report leaves out a reference that the run has repaired', async () => {
  const shop = new Shop(
    ['Deploy with `scripts/deploy.sh`.', 'Sums are in `src/sums.ts`.'],
    { 'scripts/deploy.sh': 'deploy\n', 'src/sums.ts': 'sums\n' },
    { 'scripts/deploy.sh': null, 'src/sums.ts': null, 'lib/sums.ts': 'sums\n' },
  );
  await shop.plan();
  const [, open] = (await shop.scratch.apply('--approve', 'all')).report.split('## For review');
  expect(open?.match(/deploy\.sh|sums\.ts/g)).toEqual(['deploy.sh']);
});

describe('what cannot be checked', () => {
  test('stranded memory names its successor, also once its sessions are gone', async () => {
    const shop = new Shop([], { 'a.txt': 'a' });
    const left = shop.memoryOf(path.join(shop.scratch.folder, 'projects', 'shop'));
    const successor = `its memory in ~${shop.root.slice(shop.scratch.folder.length)}.`;
    const [message] = await shop.found('stranded', left);
    expect([message?.split(' ')[0], message]).toEqual(['~/projects/shop', expect.stringContaining(successor)]);
    fs.rmSync(path.join(left, '../session.jsonl'));
    expect(await shop.found('stranded', left)).toEqual([expect.stringContaining(successor)]);
    expect(await shop.found('stranded')).toEqual([]);
    for (const name of fs.readdirSync(left)) fs.writeFileSync(path.join(left, name), '');
    expect(await shop.found('stranded', left)).toEqual([]);
  });

  test('no repository, a shallow one, and no git', async () => {
    const shop = new Shop(['Deploy with `scripts/deploy.sh`.'], ...DEPLOY);
    const [plain, shallow] = ['plain', 'shallow'].map((name) => path.join(shop.scratch.folder, name)) as [
      string,
      string,
    ];
    fs.mkdirSync(plain);
    shop.project.git('clone', '--quiet', '--depth=1', `file://${shop.project.folder}`, shallow);
    expect(await shop.found('unchecked', shop.memoryOf(plain))).toEqual([expect.stringContaining('not a git repo')]);
    expect(await shop.found('unchecked', shop.memoryOf(shallow))).toEqual([expect.stringContaining('shallow clone')]);
    expect(await shop.found('unchecked', shop.memoryOf(shop.scratch.folder))).toEqual([]);
    vi.stubEnv('PATH', '');
    expect(await shop.found('unchecked')).toEqual([expect.stringContaining('git is not installed')]);
  });

  test('--project must name a folder', async () => {
    const scratch = Scratch.ofSample('index');
    const { code: exit, err } = await scratch.run('plan', scratch.root, '--project', scratch.path('nowhere'));
    expect([exit, err]).toEqual([2, expect.stringContaining('Give a folder that exists')]);
  });
});

describe('as the project moves on', () => {
  test('git is not needed while HEAD stands still, and the disk is still looked at', async () => {
    const shop = new Shop(['Deploy with `scripts/deploy.sh`.'], ...DEPLOY);
    await shop.plan();
    vi.stubEnv('PATH', '');
    expect(await shop.found()).toHaveLength(1);
    shop.project.write({ 'scripts/deploy.sh': 'untracked' });
    expect((await shop.plan()).findings).toEqual([]);
  });

  test('a later commit, a reset and a damaged cache each give what history now proves', async () => {
    const shop = new Shop(['Deploy with `scripts/deploy.sh`.', 'Begin with `README.md`.'], ...DEPLOY);
    await shop.plan();
    shop.project.commit({ 'README.md': null });
    expect(await shop.found()).toHaveLength(2);

    const caches = path.join(shop.scratch.home, 'projects');
    const [cache = ''] = fs.readdirSync(caches).map((name) => path.join(caches, name));
    fs.writeFileSync(cache, fs.readFileSync(cache, 'utf8').slice(0, -20));
    shop.project.git('reset', '--quiet', '--hard', 'HEAD~');
    expect(await shop.found()).toEqual(['scripts/deploy.sh was deleted']);
  });

  test('the app plans again when HEAD has moved, and not before', async () => {
    const shop = new Shop(['Begin with `README.md`.'], ...DEPLOY);
    const session = new ReviewSession(workspaceAt(shop.root, { home: shop.scratch.home, notify: () => undefined }));
    await session.scan({});
    expect(await session.replan()).toBeNull();
    shop.project.commit({ 'README.md': null });
    expect((await session.replan())?.plan.findings).toMatchObject([{ kind: 'stale-reference' }]);
    expect(await session.replan()).toBeNull();
    shop.project.write({ 'README.md': 'back' });
    expect((await session.replan())?.plan.findings).toEqual([]);
  });

  test('a reader is told the facts, without the commits’ messages', async () => {
    const shop = new Shop(['Deploy with `scripts/deploy.sh`.'], { 'scripts/deploy.sh': 'a' });
    shop.project.commit({ 'scripts/deploy.sh': null }, 'A private remark');
    const folder = path.join(shop.scratch.folder, 'packets');
    await shop.scratch.succeed('read', shop.root, '--export', folder);
    const text = fs
      .readdirSync(folder)
      .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
      .join();
    expect(text).toContain('- scripts/deploy.sh was deleted in commit');
    expect(text).not.toContain('private remark');
  });
});

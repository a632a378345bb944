import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { type RunResult, TRUST_REPORT } from '@shared/runs';
import type { ScheduledRun } from '@shared/schedule';
import { type Contents, Scratch } from '../../testing/scratch';
import { writeTrustRecord, type Written } from '../../testing/trust-record';

const ALL = ['--approve', 'all', '--defer', 'all'];
const CLEAN = '# Memory\n\n- Dana owns the pager.\n';
const STRUCK = `${CLEAN}- ~~Old van~~\n`;
const TOPIC = 'memory/ferns.md';
const STALE = { text: 'What the agent wrote before the night.\n' };
const UNTRUSTED = { originClass: 'untrusted' };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** Each of the two files has a line to prune. */
function workspace(files: Contents = {}) {
  const scratch = new Scratch({ 'MEMORY.md': STRUCK, [TOPIC]: '- Bram waters the ferns.\n- ~~Old can~~\n', ...files });
  const state = path.join(scratch.folder, 'elsewhere/.openclaw');
  vi.stubEnv('OPENCLAW_HOME', path.dirname(state));
  const configure = (name: string, config: unknown) => {
    fs.mkdirSync(state, { recursive: true });
    fs.writeFileSync(path.join(state, name), JSON.stringify(config));
  };
  configure('openclaw.json', { agents: { $include: './agents.json' } });
  configure('agents.json', { defaults: { workspace: scratch.root } });
  const record = (rows: Record<string, Written>) => writeTrustRecord(state, scratch.root, rows);
  return Object.assign(scratch, { state, configure, record });
}

describe.each([
  ['no row', undefined, false, false],
  ['a matching row', {}, true, false],
  ['a stale row', STALE, true, true],
  ['an untrusted row', UNTRUSTED, false, false],
])('with %s', (_, row, isHeld, warns) => {
  const expectRow = async (
    scratch: Scratch,
    file: string,
    run: (...flags: string[]) => ReturnType<Scratch['undo']>,
  ) => {
    const before = scratch.read(file);
    const result = await run();
    expect([result.code, scratch.read(file) === before, result.held.length > 0]).toEqual([0, isHeld, isHeld]);
    expect([result.err, result.warnings.join()].map((text) => text.includes(TRUST_REPORT))).toEqual([warns, warns]);
    if (!isHeld) return;
    expect((await run('--direct')).err.includes(TRUST_REPORT)).toBe(warns);
    expect(scratch.read(file)).not.toBe(before);
  };

  it.each(['MEMORY.md', TOPIC])('apply treats %s by the table, and writes the other file', async (file) => {
    const scratch = workspace();
    scratch.record(row ? { [file]: row } : {});
    await scratch.plan();
    const diff = await scratch.run('diff', scratch.planFile, ...ALL, '--format', 'apply-patch');
    expect(diff.err.includes(TRUST_REPORT)).toBe(warns);
    await expectRow(scratch, file, async (...flags) => {
      await scratch.plan();
      const result = await scratch.apply(...ALL, ...flags);
      expect(scratch.read(file === TOPIC ? 'MEMORY.md' : TOPIC)).not.toContain('~~');
      return result;
    });
  });

  it('so does undo', async () => {
    const scratch = workspace();
    scratch.record({});
    await scratch.maintain();
    scratch.record(row ? { [TOPIC]: row } : {});
    await expectRow(scratch, TOPIC, (...flags) => scratch.undo(...flags));
    expect(scratch.read('MEMORY.md')).toBe(STRUCK);
  });

  it('so does restore', async () => {
    const scratch = workspace();
    await scratch.plan();
    scratch.write({ [TOPIC]: '- ~~Old can~~\n' });
    scratch.record(row ? { [TOPIC]: row } : {});
    await expectRow(scratch, TOPIC, (...flags) =>
      scratch.json<RunResult>('restore', scratch.root, TOPIC, '--line', '1', ...flags),
    );
  });
});

it('says that writing is safe where an undo brings back the text on record', async () => {
  const scratch = workspace();
  scratch.record({ 'MEMORY.md': {} });
  await scratch.plan();
  await scratch.apply(...ALL, '--direct');
  expect((await scratch.undo()).err).toContain('Writing directly is safe here');
  expect(await scratch.undo('--direct')).toMatchObject({ err: '', files: ['MEMORY.md'] });
});

it('reports what the agent no longer loads or promotes from, and what it is about to lose', async () => {
  const scratch = workspace({
    'USER.md': '# User\n',
    'users/ada/USER.md': '# Ada\n',
    'memory/2020-01-01.md': '# Day\n',
  });
  scratch.record({
    ...{ 'MEMORY.md': UNTRUSTED, 'users/ada/USER.md': UNTRUSTED, 'memory/2020-01-01.md': UNTRUSTED },
    ...{ 'USER.md': STALE, [TOPIC]: STALE, 'memory/gone.md': { ...STALE, ...UNTRUSTED } },
  });
  const { findings } = await scratch.plan();
  expect(findings.map(({ path, message }) => `${path}: ${message.split(/[:.] /)[0]}`).sort()).toEqual([
    'MEMORY.md: Your agent no longer loads this file',
    'USER.md: USER.md has changed since OpenClaw’s agent last wrote it',
    'memory/2020-01-01.md: Your agent no longer promotes from this file',
    'users/ada/USER.md: Your agent no longer loads this file',
  ]);
});

it('makes an unloaded file a schedule’s news, and holds a waiting plan like any other', async () => {
  const scratch = workspace({ 'MEMORY.md': CLEAN, [TOPIC]: '- Bram waters the ferns.\n' });
  const runAt = async (time: string) => {
    vi.setSystemTime(time);
    return JSON.parse((await scratch.run('schedule', 'run', '--json')).out) as ScheduledRun[];
  };
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime('2026-12-01T12:00Z');
  await scratch.run('schedule', 'set', scratch.root, '--weekly');
  scratch.record({ 'MEMORY.md': UNTRUSTED });
  const [run] = await runAt('2026-12-09T12:00Z');
  expect([run?.isNews, run?.message]).toEqual([true, expect.stringContaining('no longer loads MEMORY.md')]);

  scratch.append(TOPIC, '- ~~Old can~~\n');
  scratch.record({ [TOPIC]: STALE });
  await runAt('2026-12-16T12:00Z');
  const [{ waiting }] = JSON.parse((await scratch.run('schedule', 'list', '--json')).out) as [
    { waiting: { file: string } },
  ];
  expect((await scratch.run('apply', waiting.file, ...ALL)).err).toContain(TRUST_REPORT);
  expect(scratch.read(TOPIC)).toContain('~~');
});

describe('the record', () => {
  it('is left as it is, and so is its folder', async () => {
    const scratch = workspace();
    const folder = path.dirname(scratch.record({ [TOPIC]: {} }));
    const look = () =>
      ['.', ...fs.readdirSync(folder)].map((name) => [name, fs.statSync(path.join(folder, name)).mtimeMs]);
    const before = look();
    expect((await scratch.maintain()).files).toEqual(['MEMORY.md']);
    expect(look()).toEqual(before);
  });

  it.each<[string, (database: string, scratch: ReturnType<typeof workspace>) => void, string?]>([
    ['is missing', (database) => fs.rmSync(path.dirname(database), { recursive: true })],
    ['is no database', (database) => fs.writeFileSync(database, 'x'.repeat(5000)), 'cannot be read'],
    ['has no such table', (database) => fs.writeFileSync(database, ''), 'no such table'],
    ['has rows of a new form', (_, scratch) => void scratch.record({ [TOPIC]: { originClass: 'owner' } }), 'form'],
  ])('holds MEMORY.md alone when it %s', async (_, spoil, cause) => {
    const scratch = workspace();
    spoil(scratch.record({}), scratch);
    const { findings } = await scratch.plan();
    expect(findings.map(({ message }) => message)).toEqual(cause ? [expect.stringContaining(cause)] : []);
    expect(await scratch.apply(...ALL)).toMatchObject({ files: [TOPIC], held: [expect.any(String)] });
  });

  it('guards a workspace that no configuration names, and no other folder', async () => {
    const other = new Scratch({ 'MEMORY.md': STRUCK, [TOPIC]: '' });
    const scratch = workspace();
    scratch.configure('openclaw.json', {});
    scratch.record({ 'MEMORY.md': {} });
    expect((await scratch.maintain()).files).toEqual([TOPIC]);
    expect((await other.maintain()).files).toEqual(['MEMORY.md']);
  });

  it('guards a file that is written through a link', async () => {
    const scratch = workspace();
    fs.renameSync(scratch.path('MEMORY.md'), scratch.path('memory/main.md'));
    fs.symlinkSync('memory/main.md', scratch.path('MEMORY.md'));
    scratch.record({ 'memory/main.md': {} });
    expect((await scratch.maintain()).files).toEqual([TOPIC]);
  });
});

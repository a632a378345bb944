import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { bin } from '../../../package.json';
import { Scratch, tieredRoot } from '../../testing/scratch';

it('runs from its build under plain Node', () => {
  const { root, home } = Scratch.ofSample('tiered');
  const { status, stdout } = spawnSync(process.execPath, [bin.winnow, 'plan', root, '--json'], {
    env: { ...process.env, WINNOW_HOME: home },
    encoding: 'utf8',
  });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { format: 1, root, layout: 'tiered', analysis: 'builtin', budget: { unit: 'bytes', limit: 4096 } },
  ]);
});

describe('halts with the path, the cause and the remedy', () => {
  it.each(['SOUL.md', 'RULES.md', 'MEMORY.md'])('when %s is missing', async (file) => {
    const scratch = Scratch.ofSample('tiered');
    fs.rmSync(scratch.path(file));
    const before = scratch.contents();
    const { code, out, err } = await scratch.run('plan', scratch.root);
    expect([code, out, scratch.contents()]).toEqual([3, '', before]);
    expect(err).toContain(file);
    expect(err).toContain(scratch.root);
  });

  it('when a folder holds several agents', async () => {
    const scratch = new Scratch();
    for (const name of ['ann', 'bo']) fs.cpSync(tieredRoot().root, scratch.path(`agents/${name}`), { recursive: true });
    expect(await scratch.run('plan', scratch.root)).toMatchObject({
      code: 3,
      err: expect.stringMatching(/several agents.*agents\/ann.*agents\/bo/) as string,
    });
  });

  it.each([
    ['', /no memory layout/],
    ['nowhere', /does not exist/],
    ['notes.txt', /it is a file/],
  ])('when "%s" is no root', async (name, cause) => {
    const scratch = new Scratch({ 'notes.txt': '' });
    expect(await scratch.run('plan', scratch.path(name))).toMatchObject({
      code: 3,
      err: expect.stringMatching(cause) as string,
    });
  });
});

it('reports unreadable and malformed files, leaves them alone, and does the rest', async () => {
  const bad = {
    'memory/lessons/binary.md': '\0\0\0\u0001',
    'memory/projects/broken.md': '---\nstatus: completed\ntags: [a\n---\n# Broken\n',
  };
  const scratch = tieredRoot({ ...bad, 'memory/daily/2026-11-02.md': '- Oiled the gears.\n' });
  const { findings } = await scratch.plan();
  expect(findings.map(({ kind, path: file }) => `${kind} ${file}`)).toEqual(
    expect.arrayContaining(['unreadable memory/lessons/binary.md', 'malformed memory/projects/broken.md']),
  );
  expect((await scratch.maintain()).files).toContain('memory/daily/2026-11/2026-11-02.md');
  expect(scratch.contents()).toMatchObject(bad);
});

it.each([
  [['plan'], /missing required argument/],
  [['plan', 'ROOT', '--now', '2026-02-30'], /ISO date/],
  [['plan', 'ROOT', '--layout', 'heap'], /Allowed choices/],
  [['plan', 'ROOT', '--analysis', 'models'], /models/],
  [['plan', 'ROOT', '--out', 'ROOT/plan.json'], /inside the root/],
  [['apply', 'PLAN'], /--approve/],
  [['apply', 'PLAN', '--approve', 'nothing'], /no proposal "nothing"/],
  [['apply', 'PLAN', '--resolve', 'x=maybe'], /ID=a/],
  [['apply', 'ROOT/MEMORY.md', '--approve', 'all'], /MEMORY.md cannot be read as a plan/],
  [['undo', 'ROOT', 'never'], /no run never/],
  [['settings', 'ROOT', 'nothing=1'], /no setting "nothing"/],
])('exits with 2 for %j', async (args, message) => {
  const scratch = tieredRoot();
  await scratch.plan();
  const { code, err } = await scratch.run(
    ...args.map((each) => each.replace('ROOT', scratch.root).replace('PLAN', scratch.planFile)),
  );
  expect([code, err]).toEqual([2, expect.stringMatching(message)]);
});

it('shows no secret and no escape sequence', async () => {
  const line = '- The weighbridge password: `Gr1st-and-Chaff`\n';
  const twice = '- Sacks are \u001b[31mjute\u001b[0m and hold flour.\n';
  const scratch = tieredRoot({ 'MEMORY.md': `# Memory\n\n${line}${twice}${twice}` });
  const outputs = [
    await scratch.run('plan', scratch.root, '--out', scratch.planFile),
    await scratch.run('diff', scratch.planFile, '--approve', 'all'),
    await scratch.run('apply', scratch.planFile, '--approve', 'all'),
  ];
  expect(outputs[0]?.out).toMatch(/secret +MEMORY.md:3/);
  expect(outputs[0]?.out).not.toContain('\u001b');
  expect(JSON.stringify(outputs) + fs.readFileSync(scratch.planFile, 'utf8')).not.toContain('Gr1st');
});

it("plans by a root's own thresholds and time zone", async () => {
  const scratch = tieredRoot({ 'memory/daily/2026-11-30.md': '- Oiled the gears.\n' });
  const folds = async (zone: string) => {
    await scratch.run('settings', scratch.root, `time-zone=${zone}`);
    return (await scratch.plan('--now', '2026-11-30T20:00:00Z')).proposals.filter(({ kind }) => kind === 'fold').length;
  };
  expect([await folds('Europe/Lisbon'), await folds('Asia/Tokyo')]).toEqual([0, 1]);
  const { thresholds } = await scratch.json<{ thresholds: { key: string; default: number }[] }>(
    'settings',
    scratch.root,
  );
  await scratch.run('settings', scratch.root, `${thresholds.find((each) => each.default === 4096)?.key}=9000`);
  expect((await scratch.plan()).budget?.limit).toBe(9000);
  expect(fs.readdirSync(path.join(scratch.home, 'roots'))).toHaveLength(1);
});

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { ScheduledRun, ScheduleStatus } from '@shared/schedule';
import { autostartEntry, cronLine, launchdJob, systemdService, withVariables } from '../../adapters/schedule/job-files';
import { Scratch, tieredRoot } from '../../testing/scratch';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const setClock = (time: string | number) => vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(new Date(time));
const list = async (agent: Scratch) =>
  JSON.parse((await agent.run('schedule', 'list', '--json')).out) as ScheduleStatus[];

async function scheduled(agent: Scratch, time: string, ...flags: string[]) {
  setClock(time);
  await agent.run('settings', agent.root, 'time-zone=America/New_York');
  expect(await agent.run('schedule', 'set', agent.root, ...flags)).toMatchObject({ code: 0, err: '' });
  return agent;
}

async function runAt(agent: Scratch, time: string | number) {
  setClock(time);
  return JSON.parse((await agent.run('schedule', 'run', '--json')).out) as ScheduledRun[];
}

describe('a schedule', () => {
  it('reads only when told to, and only under its cap', async () => {
    const agent = await scheduled(tieredRoot(), '2026-12-01T12:00Z', '--weekly');
    const mark = path.join(agent.folder, 'asked');
    const script = `fs.writeFileSync(process.argv[1], fs.readFileSync(0)); console.log('{"findings":[]}')`;
    await agent.run('llm', 'set', '--command', '--', process.execPath, '-e', script, mark);
    await runAt(agent, '2026-12-08T12:00Z');
    await agent.run('schedule', 'set', agent.root, '--read', '10');
    expect((await runAt(agent, '2026-12-15T12:00Z'))[0]?.message).toContain('The cap of 10 tokens');
    expect(fs.existsSync(mark)).toBe(false);
    await agent.run('schedule', 'set', agent.root, '--read');
    await runAt(agent, '2026-12-22T12:00Z');
    expect(fs.existsSync(mark)).toBe(true);
  });

  it('makes missed runs up once, replaces the waiting plan, and leaves the root alone', async () => {
    const agent = await scheduled(Scratch.ofSample('tiered'), '2026-12-01T12:00Z', '--weekly');
    const before = agent.contents();
    expect(await runAt(agent, '2026-12-07T13:59Z')).toEqual([]);
    expect(await runAt(agent, '2026-12-25T12:00Z')).toMatchObject([{ failed: false, isNews: true }]);
    expect(await runAt(agent, '2026-12-25T12:01Z')).toEqual([]);
    expect(await runAt(agent, '2026-12-28T14:00Z')).toHaveLength(1);
    const [{ waiting, next }] = (await list(agent)) as [ScheduleStatus];
    expect([waiting?.at, next.weekly]).toEqual(['2026-12-28T14:00:00.000Z', '2027-01-04T14:00:00.000Z']);
    expect((await agent.run('roots')).out).toContain(agent.root);
    expect(fs.readdirSync(path.dirname(waiting!.file))).toHaveLength(1);
    expect(agent.contents()).toEqual(before);

    setClock('2026-12-28T15:00Z');
    expect((await agent.run('apply', waiting!.file, '--approve', 'safe')).code).toBe(0);
    expect(agent.contents()).not.toEqual(before);
    expect(await list(agent)).toMatchObject([{ waiting: null }]);
  });

  it.each([
    ['a skipped hour, as soon as it ends', '30 2 * * *', '2027-03-13', ['13T07:30', '14T07:00', '15T06:30']],
    ['a repeated hour', '30 1 * * *', '2027-11-06', ['06T05:30', '07T05:30', '08T06:30']],
  ])('dreams once a night across %s', async (_, cron, day, expected) => {
    const agent = await scheduled(tieredRoot(), `${day}T00:00Z`, '--nightly', cron);
    const ran = [];
    for (let step = 0; step < 3 * 48; step++) {
      const time = Date.parse(day) + step * 30 * 60_000;
      if ((await runAt(agent, time)).some(({ failed }) => !failed)) ran.push(new Date(time).toISOString().slice(8, 16));
    }
    expect(ran).toEqual(expected);
  });

  it('does not dream again after waking in the second pass of a repeated hour', async () => {
    const agent = await scheduled(tieredRoot(), '2027-11-07T00:00Z', '--nightly', '30 1 * * *');
    expect(await runAt(agent, '2027-11-07T06:10Z')).toHaveLength(1);
    for (const time of ['06:11', '06:31']) expect(await runAt(agent, `2027-11-07T${time}Z`)).toEqual([]);
  });

  it('waits out the cooldown, and serves it once when two runners meet', async () => {
    const agent = await scheduled(Scratch.ofSample('impressions'), '2026-12-25T00:00Z', '--cooldown');
    expect(await runAt(agent, '2026-12-25T11:59Z')).toEqual([]);
    const both = await Promise.all([runAt(agent, '2026-12-25T12:00Z'), runAt(agent, '2026-12-25T12:00Z')]);
    expect(both.flat()).toMatchObject([{ failed: false }]);
  });

  it('nudges once each time the index fills', async () => {
    const full = { 'MEMORY.md': `# Memory\n\n${'Long. '.repeat(650)}\n` };
    const agent = await scheduled(tieredRoot(full), '2026-12-25T00:00Z', '--nudge');
    expect((await runAt(agent, '2026-12-25T00:01Z'))[0]?.message).toContain('at 95% of its limit');
    expect(await runAt(agent, '2026-12-25T02:00Z')).toEqual([]);
    agent.write({ 'MEMORY.md': '# Memory\n' });
    expect(await runAt(agent, '2026-12-25T04:00Z')).toEqual([]);
    agent.write(full);
    expect(await runAt(agent, '2026-12-25T06:00Z')).toMatchObject([{ isNews: true }]);
  });

  it('tells of a missing root once, tries again hourly, and can be removed', async () => {
    const agent = await scheduled(tieredRoot(), '2026-12-01T00:00Z', '--weekly');
    fs.renameSync(agent.root, `${agent.root}-away`);
    expect(await runAt(agent, '2026-12-25T00:00Z')).toMatchObject([{ failed: true, isNews: true }]);
    expect(await runAt(agent, '2026-12-25T00:30Z')).toEqual([]);
    expect(await runAt(agent, '2026-12-25T01:00Z')).toMatchObject([{ failed: true, isNews: false }]);
    await agent.run('schedule', 'remove', agent.root);
    expect(await list(agent)).toEqual([]);
  });

  it.each(['nightly', '61 4 * * *', '* * * * * *', '0 0 31 2 *', '2027-01-01T00:00:00', ''])(
    'refuses "%s"',
    async (cron) => {
      const agent = tieredRoot();
      const { code, err } = await agent.run('schedule', 'set', agent.root, '--nightly', cron);
      expect([code, err]).toEqual([2, expect.stringContaining(`"${cron}" is not a usable cron expression`)]);
      expect(await list(agent)).toEqual([]);
    },
  );
});

describe.skipIf(process.platform === 'win32')('a system timer', () => {
  const odd = `/a b/it's "50%" $HOME & \\x`;

  it('quotes paths for each launcher', () => {
    const command = cronLine(['printenv', 'P']).replace(/^(\S+ ){5}/, '');
    const assignment = cronLine(['env', `P=${odd}`]).replace(/^(\S+ ){5}|#.*\n/g, '');
    expect(assignment).not.toMatch(/(?<!\\)%/);
    expect(execFileSync('sh', ['-c', assignment + command], { encoding: 'utf8' })).toBe(`${odd}\n`);
    expect(systemdService([odd])).toContain(String.raw`ExecStart="/a b/it's \"50%%\" $$HOME & \\x"`);
    expect(autostartEntry([odd])).toContain(String.raw`Exec="/a b/it's \\"50%%\\" \\$HOME & \\\\x"`);
    expect(launchdJob([odd])).toContain('$HOME &amp; ');
    expect(() => withVariables(['a\nb'], {})).toThrow('control character');
  });

  function withStandIn(program: string, script: string) {
    const agent = new Scratch();
    fs.writeFileSync(path.join(agent.folder, program), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, { mode: 0o755 });
    for (const name of ['HOME', 'XDG_CONFIG_HOME', 'PATH']) vi.stubEnv(name, agent.folder);
    return { agent, file: (name: string) => path.join(agent.folder, name) };
  }

  it("keeps one cron line of its own, and the person's jobs", async () => {
    const { agent, file } = withStandIn('crontab', 'if [ "$1" = -l ]; then cat "$HOME/tab"; else cat >"$HOME/tab"; fi');
    fs.writeFileSync(file('tab'), '0 1 * * * backup\n');
    for (const verb of ['install', 'install']) await agent.run('schedule', verb, 'cron');
    expect(fs.readFileSync(file('tab'), 'utf8')).toBe(
      `0 1 * * * backup\n${(await agent.run('schedule', 'print', 'cron')).out}`,
    );
    await agent.run('schedule', 'uninstall', 'cron');
    expect(fs.readFileSync(file('tab'), 'utf8')).toBe('0 1 * * * backup\n');
  });

  it.each([
    ['systemd', 'systemctl', 'systemd/user/winnow-schedule.service', '--user enable --now winnow-schedule.timer'],
    ['launchd', 'launchctl', 'Library/LaunchAgents/winnow-schedule.plist', 'bootstrap gui/'],
  ])('installs and removes a %s job', async (kind, program, job, call) => {
    const { agent, file } = withStandIn(program, 'echo "$@" >>"$HOME/calls"');
    await agent.run('schedule', 'install', kind);
    expect(fs.readFileSync(file(job), 'utf8')).toContain(`WINNOW_HOME=${agent.home}`);
    expect(fs.readFileSync(file('calls'), 'utf8')).toContain(call);
    await agent.run('schedule', 'uninstall', kind);
    expect(fs.existsSync(file(job))).toBe(false);
  });
});

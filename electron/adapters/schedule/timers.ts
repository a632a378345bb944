import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { TimerKind } from '@shared/schedule';
import { causeOf } from '../disk/causes';
import { CRON_MARK, cronLine, JOB_NAME, launchdJob, SYSTEMD_TIMER, systemdService } from './job-files';

/** One of the system's ways to run a command every quarter of an hour, as this user. */
export interface Timer {
  text: string;
  install(): void;
  uninstall(): void;
}

export function configFolder(): string {
  const given = process.env.XDG_CONFIG_HOME ?? '';
  return path.isAbsolute(given) ? given : path.join(os.homedir(), '.config');
}

export function usualTimerKind(): TimerKind {
  if (process.platform === 'win32')
    throw new WinnowError(
      'usage',
      'Winnow installs no timer on Windows. Let the app start at login, or give "winnow schedule run" to Task Scheduler.',
    );
  if (process.platform === 'darwin') return 'launchd';
  return fs.existsSync('/run/systemd/system') ? 'systemd' : 'cron';
}

export function timerFor(kind: TimerKind, command: string[]): Timer {
  return { systemd, launchd, cron }[kind](command);
}

function run(program: string, args: string[], { input, harmless }: { input?: string; harmless?: RegExp } = {}): string {
  const env = { ...process.env, LC_ALL: 'C' };
  const { status, stdout, stderr, error } = spawnSync(program, args, { input, env, encoding: 'utf8', timeout: 30_000 });
  if (status === 0) return stdout;
  if (!error && harmless?.test(stderr)) return '';
  const cause = error ? causeOf(error) : stderr.trim() || `exit code ${String(status)}`;
  throw new WinnowError(
    'failed',
    `"${[program, ...args].join(' ')}" failed: ${cause}. Name another kind of timer, or set it up by hand from "winnow schedule print".`,
  );
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

function systemd(command: string[]): Timer {
  const unit = path.join(configFolder(), 'systemd', 'user', JOB_NAME);
  const files = Object.entries({ [`${unit}.service`]: systemdService(command), [`${unit}.timer`]: SYSTEMD_TIMER });
  const systemctl = (...args: string[]): string => run('systemctl', ['--user', ...args]);
  return {
    text: files.map(([file, text]) => `# ${file}\n${text}`).join('\n'),
    install() {
      // Fails, before any file is written, where the user has no systemd.
      systemctl('daemon-reload');
      for (const [file, text] of files) write(file, text);
      systemctl('daemon-reload');
      systemctl('enable', '--now', `${JOB_NAME}.timer`);
    },
    uninstall() {
      if (fs.existsSync(`${unit}.timer`)) systemctl('disable', '--now', `${JOB_NAME}.timer`);
      for (const [file] of files) fs.rmSync(file, { force: true });
    },
  };
}

function launchd(command: string[]): Timer {
  const file = path.join(os.homedir(), 'Library', 'LaunchAgents', `${JOB_NAME}.plist`);
  const domain = `gui/${os.userInfo().uid}`;
  const text = launchdJob(command);
  const uninstall = (): void => {
    run('launchctl', ['bootout', `${domain}/${JOB_NAME}`], { harmless: /no such process|could not find/i });
    fs.rmSync(file, { force: true });
  };
  return {
    text,
    uninstall,
    install() {
      uninstall();
      write(file, text);
      run('launchctl', ['bootstrap', domain, file]);
    },
  };
}

function cron(command: string[]): Timer {
  const replaceOwnLine = (line: string): void => {
    // Any other failure to read must stop here, or the person's own jobs would be overwritten.
    const table = run('crontab', ['-l'], { harmless: /no crontab|no such file/i });
    const others = (table ? table.replace(/\n$/, '').split('\n') : []).filter((each) => !each.endsWith(CRON_MARK));
    run('crontab', ['-'], { input: others.map((each) => `${each}\n`).join('') + line });
  };
  const text = cronLine(command);
  return { text, install: () => replaceOwnLine(text), uninstall: () => replaceOwnLine('') };
}

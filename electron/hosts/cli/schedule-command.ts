import path from 'node:path';
import { Argument, type Command } from 'commander';
import type { TimerRequest } from '@shared/calls/schedule';
import { WinnowError } from '@shared/errors';
import {
  describeWaiting,
  type Schedule,
  type ScheduleStatus,
  TIMER_KINDS,
  type TimerKind,
  TRIGGERS,
  USUAL_SCHEDULE,
} from '@shared/schedule';
import { type CommandContext, EXIT, print } from './context';

const EXAMPLES = `
Examples:
  winnow schedule set ~/agents/pip --weekly --nightly "15 5 * * *" --nudge
  winnow schedule install
  winnow schedule list`;
const SETTINGS = [...TRIGGERS, 'read'] as const;
const UNITS: Record<keyof Schedule, string> = {
  weekly: '',
  nightly: '',
  cooldown: ' minutes',
  nudge: '% of the limit',
  read: ' tokens at most',
};

interface Json {
  json?: boolean;
}
type SetFlags = Json & Partial<Record<keyof Schedule, string | boolean>>;

function changed(current: Schedule, flags: SetFlags): Schedule {
  const given = SETTINGS.filter((trigger) => flags[trigger] !== undefined);
  if (given.length === 0)
    throw new WinnowError('usage', 'Say what to schedule: --weekly, --nightly, --cooldown or --nudge.');
  const valueOf = (trigger: keyof Schedule): string | number | undefined => {
    const [flag, usual] = [flags[trigger], USUAL_SCHEDULE[trigger]];
    if (typeof flag !== 'string') return flag ? usual : undefined;
    return typeof usual === 'number' ? Number(flag) : flag;
  };
  const schedule: Schedule = { ...current, ...Object.fromEntries(given.map((trigger) => [trigger, valueOf(trigger)])) };
  if (flags.read && TRIGGERS.every((trigger) => schedule[trigger] === undefined))
    throw new WinnowError('usage', '--read needs a time to read at. Add --weekly, --nightly, --cooldown or --nudge.');
  return schedule;
}

function describe({ root, schedule, next, timeZone, waiting, problem }: ScheduleStatus): string {
  const moment = (iso: string): string =>
    new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  const lines = SETTINGS.flatMap((trigger) => {
    const [value, time] = [schedule[trigger], trigger === 'read' ? undefined : next[trigger]];
    return value ? `${trigger.padEnd(10)}${value}${UNITS[trigger]}${time ? `, next ${moment(time)}` : ''}` : [];
  });
  if (lines.length === 0) return `${root} has no schedule.\n`;
  if (waiting) lines.push(`Waiting since ${moment(waiting.at)}: ${describeWaiting(waiting)}`, `Plan: ${waiting.file}`);
  if (problem) lines.push(`Failed: ${problem}`);
  return `${[`${root} (${timeZone})`, ...lines].join('\n  ')}\n`;
}

function addTimerCommands(schedule: Command, { terminal, api }: CommandContext): void {
  const add = (name: string, description: string, act: (request: TimerRequest) => Promise<string>): void => {
    schedule
      .command(name)
      .description(description)
      .addArgument(new Argument('[kind]', "by default this system's own").choices(TIMER_KINDS))
      .action(async (kind?: TimerKind) => {
        const command = [process.execPath, path.resolve(process.argv[1] ?? ''), 'schedule', 'run'];
        terminal.out(await act({ kind, command }));
      });
  };
  add('print', 'print a timer that calls "schedule run" every 15 minutes', api.timerText);
  add('install', 'install that timer for this user', async (request) => {
    const kind = await api.installTimer(request);
    const linger = kind === 'systemd' ? 'To keep it running after you log out, run "loginctl enable-linger".\n' : '';
    return `Installed: ${kind} now looks for due schedules every 15 minutes.\n${linger}`;
  });
  add('uninstall', 'remove that timer, and keep the schedules', async (request) => {
    const kind = await api.uninstallTimer(request);
    return `Winnow now has no ${kind} timer.\n`;
  });
}

export function addScheduleCommand(program: Command, context: CommandContext): void {
  const { api, notify } = context;
  const fail = (message: string): void => {
    notify(message);
    context.exitCode = EXIT.failed;
  };
  const schedule = program
    .command('schedule')
    .description('prepare plans on a schedule, which never writes to a root')
    .addHelpText('after', EXAMPLES);

  const set = schedule
    .command('set')
    .description("change a root's schedule; what is not named stays")
    .argument('<root>', "the agent's folder")
    .option('--weekly [cron]', `plan maintenance (usually "${USUAL_SCHEDULE.weekly}")`)
    .option('--nightly [cron]', `dream (usually "${USUAL_SCHEDULE.nightly}")`)
    .option('--cooldown [minutes]', `plan this long after the last plan or run (usually ${USUAL_SCHEDULE.cooldown})`)
    .option('--nudge [percent]', `plan when the index is this full (usually ${USUAL_SCHEDULE.nudge})`)
    .option('--read [tokens]', `let the reader read first, up to this cap (usually ${USUAL_SCHEDULE.read})`);
  for (const trigger of SETTINGS) set.option(`--no-${trigger}`, `turn --${trigger} off`);
  set.option('--json', 'print the schedule as JSON').action(async (folder: string, flags: SetFlags) => {
    const root = await api.locateRoot({ root: folder });
    const current = await api.scheduleStatus({ root });
    const status = await api.setSchedule({ root, schedule: changed(current.schedule, flags) });
    const reminder = (await api.hasSchedules({}))
      ? 'Schedules run while the app is open, or after "winnow schedule install".\n'
      : '';
    print(context, flags.json, status, () => describe(status) + reminder);
  });

  schedule
    .command('list')
    .description('list the schedules and the plans that are waiting')
    .option('--json', 'print them as JSON')
    .action(async ({ json }: Json) => {
      const { schedules, problems } = await api.listSchedules({});
      for (const problem of problems) fail(problem);
      print(context, json, schedules, () => schedules.map(describe).join('\n') || 'No root has a schedule.\n');
    });

  schedule
    .command('remove')
    .description("remove a root's schedule")
    .argument('<root>', "the agent's folder, which need not exist any more")
    .action(async (folder: string) => {
      const root = await api.removeSchedule({ root: folder });
      print(context, false, null, () => `Removed the schedule of ${root}.\n`);
    });

  schedule
    .command('run')
    .description('prepare the plans that are due; silent when none is, so that cron sends no mail')
    .option('--json', 'print the outcomes as JSON')
    .action(async ({ json }: Json) => {
      const runs = await api.runDueSchedules({});
      const lines = runs.filter(({ failed }) => !failed).map(({ root, message }) => `${root}: ${message}\n`);
      print(context, json, runs, () => lines.join(''));
      for (const { failed, message } of runs) if (failed) fail(message);
    });

  addTimerCommands(schedule, context);
}

import { type Command, InvalidArgumentError, Option } from 'commander';
import { WinnowError } from '@shared/errors';
import { type Lost, MEGABYTE, type SnapshotUsage } from '@shared/history';
import { type RunSummary, runTitle } from '@shared/runs';
import { count, shorten } from '@shared/wording';
import { list } from './arguments';
import { type CommandContext, finishRun, print } from './context';

interface UndoFlags {
  only?: string[];
  direct?: boolean;
  json?: boolean;
}

interface RestoreFlags {
  line?: number;
  from?: string;
  missing?: boolean;
  replace?: boolean;
  direct?: boolean;
  json?: boolean;
}

export function addHistoryCommands(program: Command, context: CommandContext): void {
  const { api } = context;
  program
    .command('undo')
    .description('take a run back, keeping what was written since')
    .argument('<root>', "the agent's folder")
    .argument('[run]', 'by default, the latest run not yet undone')
    .option('--only <ids>', 'single changes of the run', list)
    .option('--direct', "write files that the agent's own software vouches for")
    .option('--json', 'print the result as JSON')
    .action(async (root: string, run: string | undefined, { json, ...request }: UndoFlags) => {
      finishRun(context, await api.undo({ root, run, ...request }), json);
    });

  program
    .command('history')
    .description("list a root's runs, newest first")
    .argument('<root>', "the agent's folder")
    .option('--json', 'print the runs as JSON')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const root = await api.locateRoot({ root: folder });
      const runs = await api.history({ root });
      print(context, json, runs, () => runs.map(runLines).join('\n') || `${root} has had no runs.\n`);
    });

  program
    .command('lost')
    .description('list the files and lines that Winnow has seen and that are gone')
    .argument('<root>', "the agent's folder")
    .option('--json', 'print them as JSON')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const root = await api.locateRoot({ root: folder });
      const found = await api.lost({ root });
      print(context, json, found, () => lostLines(found) || `Nothing that Winnow has kept of ${root} is lost.\n`);
    });

  program
    .command('restore')
    .description('bring back a lost file, lost lines or an earlier version')
    .argument('<root>', "the agent's folder")
    .argument('<path>', 'the file, as "winnow lost" names it')
    .option('--line <number>', 'only this lost line', lineNumber)
    .addOption(new Option('--missing', 'all that the file has lost, in place, keeping later lines').conflicts('line'))
    .addOption(new Option('--replace', 'make the file that version again').conflicts(['line', 'missing']))
    .option('--from <version>', 'a version that "winnow lost" names; by default, the latest')
    .option('--direct', "write files that the agent's own software vouches for")
    .option('--json', 'print the result as JSON')
    .action(async (root: string, path: string, { line, from, missing, replace, direct, json }: RestoreFlags) => {
      if (replace && !from)
        throw new WinnowError('usage', '--replace needs --from VERSION. "winnow lost" names versions.');
      const scope = missing ? 'missing' : replace ? 'version' : undefined;
      finishRun(context, await api.restore({ root, path, line, version: from, scope, direct }), json);
    });

  program
    .command('snapshots')
    .description("show or limit the space that a root's snapshots take")
    .argument('<root>', "the agent's folder")
    .option('--limit <megabytes>', 'drop the oldest versions beyond this size, now and from now on', megabytes)
    .option('--json', 'print the sizes as JSON, in bytes')
    .action(async (root: string, { limit, json }: { limit?: number; json?: boolean }) => {
      const usage = await (limit === undefined ? api.snapshotUsage({ root }) : api.setSnapshotLimit({ root, limit }));
      print(context, json, usage, () => usageLine(usage));
    });
}

function lineNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a line number, counted from 1.');
  return Number(value);
}

function megabytes(value: string): number {
  if (!/^\d{1,9}(?:\.\d+)?$/.test(value)) throw new InvalidArgumentError('Give a number of megabytes, such as 200.');
  return Math.round(Number(value) * MEGABYTE);
}

function usageLine({ used, limit, needed, versions }: SnapshotUsage): string {
  const size = (bytes: number): string => `${Number((bytes / MEGABYTE).toFixed(2))} MB`;
  return `${size(used)} of ${size(limit)} hold ${count(versions, 'version')}. Undo and today's files need ${size(needed)}, which always stays.\n`;
}

function lostLines({ files, lines }: Lost): string {
  const row = (place: string, { version, at, by, entry }: Lost['files' | 'lines'][number], text: string): string =>
    `  ${place}  version ${version.slice(0, 8)}  ${at.slice(0, 10)}, ${by === 'run' ? `in run ${entry}` : 'outside Winnow'}\n${text && `    ${shorten(text, 110)}\n`}`;
  const section = (noun: string, command: string, rows: string[], more = ''): string[] =>
    rows.length
      ? [`${count(rows.length, noun)} ("winnow restore ${command}" brings one back${more}):\n${rows.join('')}`]
      : [];
  return [
    ...section(
      'lost file',
      'ROOT PATH',
      files.map((file) => row(file.path, file, file.excerpt)),
    ),
    ...section(
      'lost line',
      'ROOT PATH --line N --from VERSION',
      lines.map(
        (line) =>
          row(`${line.path}:${line.line}`, line, line.text) +
          (line.replacedBy ? `    now: ${shorten(line.replacedBy, 105)}\n` : ''),
      ),
      ', and --missing all of a file',
    ),
  ].join('\n');
}

function runLines(summary: RunSummary): string {
  const { run, at, undone, commit, changes } = summary;
  const mark = (isUndone: boolean): string => (isUndone ? '  (undone)' : '');
  const heading = `${run}  ${at.slice(11, 16)} UTC  ${runTitle(summary)}${commit ? `  commit ${commit.slice(0, 8)}` : ''}${mark(undone)}\n`;
  return (
    heading + changes.map((change) => `  ${change.id}  ${change.title}${mark(change.undone && !undone)}\n`).join('')
  );
}

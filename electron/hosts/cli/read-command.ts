import { type Command, Option } from 'commander';
import { describeCoverage, type ReadingRequest } from '@shared/reading';
import { instant } from './arguments';
import { type CommandContext, print } from './context';
import { describeDue, describeExport, describeSubmission, followReading, submitFile } from './reader-io';

interface ReadFlags extends ReadingRequest {
  json?: boolean;
  dryRun?: boolean;
  export?: string;
  submit?: string;
}

export function addReadCommand(program: Command, context: CommandContext): void {
  program
    .command('read')
    .description('have a language model read a root; its findings wait in the next plan')
    .argument('<root>', "the agent's folder")
    .option('--json', 'print the result as JSON')
    .option('--now <iso>', 'read as of this time', instant)
    .addOption(new Option('--dry-run', 'say what would be sent, and where').conflicts(['export', 'submit']))
    .addOption(new Option('--export <dir>', 'write the due packets as 01.md, 02.md, …').conflicts('submit'))
    .option('--submit <file>', 'take an answer; - is standard input')
    .option('--tell <text>', 'your own word as evidence: "I moved to Lisbon"')
    .option('--all', 'also what has not changed')
    .action(async (root: string, flags: ReadFlags) => {
      await context.api.readProject({ root });
      if (flags.submit !== undefined) await submit(context, root, flags.submit, flags);
      else if (flags.export !== undefined) await exportTo(context, root, flags.export, flags);
      else if (flags.dryRun) await dryRun(context, root, flags);
      else await read(context, root, flags);
    });
}

async function dryRun(context: CommandContext, root: string, { json, now, all, tell }: ReadFlags): Promise<void> {
  const { reader, coverage, due } = await context.api.readingStatus({ root, all, tell, locally: { now } });
  const where = reader ? `They would be sent ${reader.destination}.` : 'No reader is set.';
  const summary = due.packets > 0 ? `Due: ${describeDue(due)}. ${where}` : 'Nothing is due.';
  print(context, json, { ...due, reader, coverage }, () => `${describeCoverage(coverage)}\n${summary}\n`);
}

async function exportTo(context: CommandContext, root: string, folder: string, flags: ReadFlags): Promise<void> {
  const { json, now, all, tell } = flags;
  const exported = await context.api.exportPackets({ root, folder, now, all, tell });
  print(context, json, exported, () => describeExport(exported, folder, 'winnow read'));
}

async function submit(context: CommandContext, root: string, file: string, flags: ReadFlags): Promise<void> {
  const submission = await submitFile(context, file, flags, (params) => context.api.submitAnswer({ root, ...params }));
  print(context, flags.json, submission, () => describeSubmission(submission, 'winnow plan'));
}

async function read(context: CommandContext, root: string, { json, now, all, tell }: ReadFlags): Promise<void> {
  const { api, notify } = context;
  const request = { root, all, tell, locally: { now } };
  const { reader, due } = await api.readingStatus(request);
  if (reader && due.packets > 0) notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const result = await followReading(
    context,
    () => api.read(request),
    () => api.stopReading({ root }),
  );
  const summary = result.packets > 0 ? describeSubmission(result, 'winnow plan') : 'Nothing is due.\n';
  print(context, json, result, () => `${summary}${describeCoverage(result.coverage)}\n`);
}

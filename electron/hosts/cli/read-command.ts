import { type Command, Option } from 'commander';
import { describeCoverage } from '@shared/reading';
import { readProject } from '../../services/scan/project';
import { readDue } from '../../services/reading/read';
import { duePackets, type ReadingRequest, readingStatus, submitAnswer } from '../../services/reading/reading';
import { openWorkspace } from '../../services/workspace/open';
import type { Workspace } from '../../services/workspace/workspace';
import { instant } from './arguments';
import { type CommandContext, print } from './context';
import {
  describeDue,
  describeExport,
  describeSubmission,
  exportPackets,
  followReading,
  refuseExportInto,
  submitFile,
} from './reader-io';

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
    .action(async (folder: string, flags: ReadFlags) => {
      const workspace = await openWorkspace(folder, context.environment);
      await readProject(workspace);
      if (flags.submit !== undefined) await submit(context, workspace, flags.submit, flags);
      else if (flags.export !== undefined) exportTo(context, workspace, flags.export, flags);
      else if (flags.dryRun) dryRun(context, workspace, flags);
      else await read(context, workspace, flags);
    });
}

function dryRun(context: CommandContext, workspace: Workspace, flags: ReadFlags): void {
  const { reader, coverage, due } = readingStatus(workspace, flags);
  const where = reader ? `They would be sent ${reader.destination}.` : 'No reader is set.';
  const summary = due.packets > 0 ? `Due: ${describeDue(due)}. ${where}` : 'Nothing is due.';
  print(context, flags.json, { ...due, reader, coverage }, () => `${describeCoverage(coverage)}\n${summary}\n`);
}

function exportTo(context: CommandContext, workspace: Workspace, folder: string, flags: ReadFlags): void {
  refuseExportInto([workspace.root], folder);
  const exported = exportPackets(duePackets(workspace, flags), folder);
  print(context, flags.json, exported, () => describeExport(exported, folder, 'winnow read'));
}

async function submit(
  context: CommandContext,
  workspace: Workspace,
  file: string,
  { json, now, tell }: ReadFlags,
): Promise<void> {
  const submission = await submitFile(file, (answer) =>
    submitAnswer(workspace, answer, { by: 'a submitted answer', now, tell }),
  );
  print(context, json, submission, () => describeSubmission(submission, 'winnow plan'));
}

async function read(context: CommandContext, workspace: Workspace, flags: ReadFlags): Promise<void> {
  const { reader, due } = readingStatus(workspace, flags);
  if (reader && due.packets > 0) context.environment.notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const result = await followReading(context, (hooks) => readDue(workspace, flags, hooks));
  const summary = result.packets > 0 ? describeSubmission(result, 'winnow plan') : 'Nothing is due.\n';
  print(context, flags.json, result, () => `${summary}${describeCoverage(result.coverage)}\n`);
}

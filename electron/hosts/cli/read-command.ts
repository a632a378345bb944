import fs from 'node:fs';
import path from 'node:path';
import { type Command, Option } from 'commander';
import { WinnowError } from '@shared/errors';
import { describeCoverage, type Due, type Submission } from '@shared/reading';
import { count } from '@shared/wording';
import { causeOf } from '../../adapters/disk/causes';
import { decode } from '../../engine/documents/encoding';
import { readProject } from '../../services/project';
import { readDue } from '../../services/reading/read';
import { duePackets, type ReadingRequest, readingStatus, sizeOf, submitAnswer } from '../../services/reading/reading';
import { openWorkspace, type Workspace } from '../../services/workspace';
import { instant, isWithin } from './arguments';
import { type CommandContext, EXIT, print } from './context';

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
      if (flags.submit !== undefined) submit(context, workspace, flags.submit, flags);
      else if (flags.export !== undefined) exportTo(context, workspace, flags.export, flags);
      else if (flags.dryRun) dryRun(context, workspace, flags);
      else await read(context, workspace, flags);
    });
}

function describeDue({ packets, bytes, tokens }: Due): string {
  return `${count(packets, 'packet')}, ${count(bytes, 'byte')}, about ${count(tokens, 'token')}`;
}

function describeSubmission({ accepted, dropped }: Submission): string {
  const next = accepted > 0 ? ' Nothing was written: "winnow plan" shows them.' : '';
  return `${count(accepted, 'finding')} accepted.${next}\n${dropped.map(({ index, why }) => `  dropped ${index}: ${why}\n`).join('')}`;
}

function dryRun(context: CommandContext, workspace: Workspace, flags: ReadFlags): void {
  const { reader, coverage, due } = readingStatus(workspace, flags);
  const where = reader ? `They would be sent ${reader.destination}.` : 'No reader is set.';
  const summary = due.packets > 0 ? `Due: ${describeDue(due)}. ${where}` : 'Nothing is due.';
  print(context, flags.json, { ...due, reader, coverage }, () => `${describeCoverage(coverage)}\n${summary}\n`);
}

function exportTo(context: CommandContext, workspace: Workspace, folder: string, flags: ReadFlags): void {
  if (isWithin(workspace.root, folder))
    throw new WinnowError('usage', `${folder} is inside the root, where reading never writes. Export elsewhere.`);
  const packets = duePackets(workspace, flags);
  const files = packets.map((_, index) => path.join(folder, `${String(index + 1).padStart(2, '0')}.md`));
  try {
    fs.mkdirSync(folder, { recursive: true });
    files.forEach((file, index) => fs.writeFileSync(file, packets[index]?.text ?? '', { mode: 0o600 }));
  } catch (error) {
    throw new WinnowError(
      'failed',
      `The packets cannot be saved in ${folder}: ${causeOf(error)}. Choose another place.`,
    );
  }
  const due = sizeOf(packets);
  print(context, flags.json, { ...due, files }, () =>
    files.length > 0
      ? `Wrote ${describeDue(due)}, to ${folder}. Give each to a model, and its answer to "winnow read --submit".\n`
      : 'Nothing is due.\n',
  );
}

function submit(context: CommandContext, workspace: Workspace, file: string, { json, now, tell }: ReadFlags): void {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file === '-' ? 0 : file);
  } catch (error) {
    throw new WinnowError('usage', `${file} cannot be read: ${causeOf(error)}.`);
  }
  const decoded = decode(bytes);
  try {
    const submission = submitAnswer(workspace, 'text' in decoded ? decoded.text : bytes.toString(), {
      by: 'a submitted answer',
      now,
      tell,
    });
    print(context, json, submission, () => describeSubmission(submission));
  } catch (error) {
    if (error instanceof WinnowError && error.code === 'usage')
      throw new WinnowError('usage', `${file} was not taken. ${error.message}`);
    throw error;
  }
}

async function read(context: CommandContext, workspace: Workspace, flags: ReadFlags): Promise<void> {
  const { environment } = context;
  const { reader, due } = readingStatus(workspace, flags);
  if (reader && due.packets > 0) environment.notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const stop = new AbortController();
  const onInterrupt = (): void => stop.abort();
  process.once('SIGINT', onInterrupt);
  const result = await readDue(workspace, flags, {
    signal: stop.signal,
    onProgress: ({ done, packets, accepted }) => {
      if (done > 0 && context.terminal.isInteractive)
        environment.notify(`${done} of ${packets} read, ${count(accepted, 'finding')}…`);
    },
  }).finally(() => process.off('SIGINT', onInterrupt));
  print(
    context,
    flags.json,
    result,
    () =>
      `${result.packets > 0 ? describeSubmission(result) : 'Nothing is due.\n'}${describeCoverage(result.coverage)}\n`,
  );
  for (const problem of result.problems) environment.notify(problem);
  if (result.stopped || result.problems.length > 0) context.exitCode = EXIT.failed;
}

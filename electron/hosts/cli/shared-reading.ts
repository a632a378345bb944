import path from 'node:path';
import type { SharedReadingStatus } from '@shared/across';
import { WinnowError } from '@shared/errors';
import type { ReadingRequest } from '@shared/reading';
import { describeComparison } from './audit-summary';
import { compare } from './chosen-roots';
import { type CommandContext, print } from './context';
import { describeDue, describeExport, describeSubmission, followReading, submitFile } from './reader-io';

export interface SharingFlags extends ReadingRequest {
  json?: boolean;
  share?: string[];
}

/** The roots that the flags agree to send. Without `--share`, it refuses and says what would go where. */
async function consented(
  { api }: CommandContext,
  flags: SharingFlags,
  destinationOf: (status: SharedReadingStatus) => string,
): Promise<string[]> {
  if (flags.tell?.trim() === '')
    throw new WinnowError('usage', '--tell needs a sentence, such as "I moved to Lisbon".');
  const all = (await api.comparedRoots({})).map(({ root }) => root);
  if (all.length === 0) throw new WinnowError('halted', 'No agents were found. "winnow roots" says where it looks.');
  if (flags.share?.length) return flags.share.flatMap((folder) => (folder === 'all' ? all : folder));
  const status = await api.sharedReadingStatus({
    share: all,
    all: flags.all,
    tell: flags.tell,
    locally: { now: flags.now },
  });
  const agents = status.roots.map(({ agent, root }) => `  ${agent}  (${root})\n`).join('');
  throw new WinnowError(
    'usage',
    `Nothing was shared. The memory and instructions of these agents (${describeDue(status.due)}) would go together ${destinationOf(status)}:\n${agents}Agree with --share all, or for some of them with --share ROOT,…`,
  );
}

export async function readShared(context: CommandContext, flags: SharingFlags): Promise<void> {
  const { api, notify } = context;
  const { now, all, tell } = flags;
  const share = await consented(
    context,
    flags,
    ({ reader }) => reader?.destination ?? 'to the reader, once "winnow llm set" has set one',
  );
  const request = { share, all, tell, locally: { now } };
  const { reader, due } = await api.sharedReadingStatus(request);
  if (reader && due.packets > 0) notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const result = await followReading(
    context,
    () => api.readShared(request),
    () => api.stopSharedReading({}),
  );
  const comparison = await compare(context);
  const summary = result.packets > 0 ? describeSubmission(result, 'winnow audit') : 'Nothing is due.\n';
  const { disagreements } = comparison;
  print(context, flags.json, { ...result, disagreements }, () => `${summary}\n${describeComparison(comparison)}`);
}

export async function exportShared(context: CommandContext, folder: string, flags: SharingFlags): Promise<void> {
  const { json, now, all, tell } = flags;
  // Nobody is asked to agree to what cannot be done.
  await context.api.checkExportFolder({ folder });
  const share = await consented(context, flags, () => `into ${path.resolve(folder)}, for a model of your choice`);
  const exported = await context.api.exportSharedPackets({ share, folder, now, all, tell });
  print(context, json, exported, () => describeExport(exported, folder, 'winnow audit'));
}

export async function submitShared(context: CommandContext, file: string, flags: SharingFlags): Promise<void> {
  const submission = await submitFile(context, file, flags, context.api.submitSharedAnswer);
  print(context, flags.json, submission, () => describeSubmission(submission, 'winnow audit'));
}

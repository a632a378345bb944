import path from 'node:path';
import type { SharedReadingStatus } from '@shared/across';
import { WinnowError } from '@shared/errors';
import { comparedRoots } from '../../services/across/compare';
import { rememberConsent, sharedReadingStatus, sharedSource } from '../../services/across/shared-reading';
import { listAgents } from '../../services/roots/agents';
import { readDue } from '../../services/reading/read';
import { duePackets, type ReadingRequest, readingStatus, submitAnswer } from '../../services/reading/reading';
import { describeComparison } from './audit-summary';
import { compare } from './chosen-roots';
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

export interface SharingFlags extends ReadingRequest {
  json?: boolean;
  share?: string[];
}

/** The roots that the flags agree to send. Without `--share`, it refuses and says what would go where. */
function consented(
  { environment }: CommandContext,
  flags: SharingFlags,
  destinationOf: (status: SharedReadingStatus) => string,
): string[] {
  if (flags.tell?.trim() === '')
    throw new WinnowError('usage', '--tell needs a sentence, such as "I moved to Lisbon".');
  const all = comparedRoots(environment.home).map(({ root }) => root);
  if (all.length === 0) throw new WinnowError('halted', 'No agents were found. "winnow roots" says where it looks.');
  if (flags.share?.length) return flags.share.flatMap((folder) => (folder === 'all' ? all : folder));
  const status = sharedReadingStatus(environment, all, flags);
  const agents = status.roots.map(({ agent, root }) => `  ${agent}  (${root})\n`).join('');
  throw new WinnowError(
    'usage',
    `Nothing was shared. The memory and instructions of these agents (${describeDue(status.due)}) would go together ${destinationOf(status)}:\n${agents}Agree with --share all, or for some of them with --share ROOT,…`,
  );
}

export async function readShared(context: CommandContext, flags: SharingFlags): Promise<void> {
  const { environment } = context;
  const share = consented(
    context,
    flags,
    ({ reader }) => reader?.destination ?? 'to the reader, once "winnow llm set" has set one',
  );
  const source = sharedSource(environment, share);
  rememberConsent(environment.home, share);
  const { reader, due } = readingStatus(source, flags);
  if (reader && due.packets > 0) environment.notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const result = await followReading(context, (hooks) => readDue(source, flags, hooks));
  const comparison = await compare(environment);
  const summary = result.packets > 0 ? describeSubmission(result, 'winnow audit') : 'Nothing is due.\n';
  const { disagreements } = comparison;
  print(context, flags.json, { ...result, disagreements }, () => `${summary}\n${describeComparison(comparison)}`);
}

export function exportShared(context: CommandContext, folder: string, flags: SharingFlags): void {
  const { environment } = context;
  refuseExportInto(
    listAgents(environment.home).roots.map(({ root }) => root),
    folder,
  );
  const share = consented(context, flags, () => `into ${path.resolve(folder)}, for a model of your choice`);
  const exported = exportPackets(duePackets(sharedSource(environment, share), flags), folder);
  print(context, flags.json, exported, () => describeExport(exported, folder, 'winnow audit'));
}

export async function submitShared(
  context: CommandContext,
  file: string,
  { json, now, tell }: SharingFlags,
): Promise<void> {
  const source = sharedSource(context.environment);
  const submission = await submitFile(file, (answer) =>
    submitAnswer(source, answer, { by: 'a submitted answer', now, tell }),
  );
  print(context, json, submission, () => describeSubmission(submission, 'winnow audit'));
}

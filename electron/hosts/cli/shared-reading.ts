import path from 'node:path';
import type { SharedReadingStatus } from '@shared/across';
import type { Params } from '@shared/api';
import { WinnowError } from '@shared/errors';
import { listAgents } from '../../services/agents';
import { workspaceAt } from '../../services/workspace';
import { acrossOf, compare } from './across';
import { describeComparison } from './audit-summary';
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

export interface SharingFlags {
  json?: boolean;
  share?: string[];
  tell?: string;
  all?: boolean;
}

type Request = Params<'readShared'>;

function listedRoots({ environment }: CommandContext): string[] {
  return listAgents(environment.home).roots.map(({ root }) => root);
}

/** What the flags agree to send. Without `--share`, it refuses and says what would go where. */
async function consented(
  context: CommandContext,
  { share, tell, all }: SharingFlags,
  destinationOf: (status: SharedReadingStatus) => string,
): Promise<Request> {
  if (tell?.trim() === '') throw new WinnowError('usage', '--tell needs a sentence, such as "I moved to Lisbon".');
  const listed = listedRoots(context);
  if (!share?.length) {
    const status = await acrossOf(context).sharedReadingStatus({ share: listed, tell, all });
    const agents = status.roots.map(({ agent, root }) => `  ${agent}  (${root})\n`).join('');
    throw new WinnowError(
      'usage',
      `Nothing was shared. The memory of these agents (${describeDue(status.due)}) would go together ${destinationOf(status)}:\n${agents}Agree with --share all, or for some of them with --share ROOT,…`,
    );
  }
  const roots = share.flatMap((folder) => (folder === 'all' ? listed : workspaceAt(folder, context.environment).root));
  const unlisted = roots.find((root) => !listed.includes(root));
  if (unlisted)
    throw new WinnowError(
      'usage',
      `${unlisted} is not among the agents that "winnow audit" lists. Nothing was shared.`,
    );
  return { share: listed.filter((root) => roots.includes(root)), tell, all };
}

export async function readShared(context: CommandContext, flags: SharingFlags): Promise<void> {
  const request = await consented(
    context,
    flags,
    ({ reader }) => reader?.destination ?? 'to the reader, once "winnow llm set" has set one',
  );
  const { reader, due } = await acrossOf(context).sharedReadingStatus(request);
  if (reader && due.packets > 0) context.environment.notify(`Sending ${describeDue(due)}, ${reader.destination}.`);
  const result = await followReading(context, ({ signal, onProgress }) => {
    const across = acrossOf(context, onProgress);
    signal.addEventListener('abort', () => void across.stopSharedReading({}));
    return across.readShared(request);
  });
  const comparison = await compare(context);
  const summary = result.packets > 0 ? describeSubmission(result, 'winnow audit') : 'Nothing is due.\n';
  const { disagreements } = comparison;
  print(context, flags.json, { ...result, disagreements }, () => `${summary}\n${describeComparison(comparison)}`);
}

export async function exportShared(context: CommandContext, folder: string, flags: SharingFlags): Promise<void> {
  refuseExportInto(listedRoots(context), folder);
  const request = await consented(context, flags, () => `into ${path.resolve(folder)}, for a model of your choice`);
  const exported = exportPackets(await acrossOf(context).sharedPackets(request), folder);
  print(context, flags.json, exported, () => describeExport(exported, folder, 'winnow audit'));
}

export async function submitShared(context: CommandContext, file: string, { json }: SharingFlags): Promise<void> {
  const submission = await submitFile(file, (answer) => acrossOf(context).submitSharedAnswer({ answer }));
  print(context, json, submission, () => describeSubmission(submission, 'winnow audit'));
}

import { type Command, Option } from 'commander';
import type { AuditReport, RootAudit } from '@shared/audit';
import { WinnowError } from '@shared/errors';
import { instant, list } from './arguments';
import { describeComparison, describeRoot } from './audit-summary';
import { chosenRoots, compare, describeNoRoots, ROOTS_HELP } from './chosen-roots';
import { type CommandContext, EXIT, print } from './context';
import { exportShared, readShared, type SharingFlags, submitShared } from './shared-reading';

interface AuditFlags extends SharingFlags {
  read?: boolean;
  export?: string;
  submit?: string;
}

export function addAuditCommand(program: Command, context: CommandContext): void {
  program
    .command('audit')
    .description('count what waits in every agent, and show where they disagree; writes nothing in them')
    .argument('[roots...]', ROOTS_HELP)
    .option('--json', 'print the result as JSON')
    .option('--now <iso>', 'plan as of this time', instant)
    .addOption(new Option('--read', 'have the reader compare the agents').conflicts(['export', 'submit']))
    .addOption(new Option('--export <dir>', 'write its packets as 01.md, 02.md, …').conflicts('submit'))
    .addOption(new Option('--submit <file>', 'take an answer; - is standard input').conflicts(['all']))
    .option('--tell <text>', 'read with your own word as evidence: "I moved to Lisbon"')
    .option('--share <roots>', 'all, or the roots whose memory may be sent or exported together', list)
    .option('--all', 'also read what has not changed')
    .action(async (folders: string[], flags: AuditFlags) => {
      const reads = flags.read ?? flags.export ?? flags.submit ?? flags.tell;
      if (reads !== undefined && folders.length > 0)
        throw new WinnowError('usage', 'Name the roots that a reader may see with --share ROOT,…');
      if (flags.submit !== undefined) await submitShared(context, flags.submit, flags);
      else if (flags.export !== undefined) await exportShared(context, flags.export, flags);
      else if (reads !== undefined) await readShared(context, flags);
      else if (flags.share ?? flags.all)
        throw new WinnowError('usage', '--share and --all go with --read, --tell or --export.');
      else await audit(context, folders, flags);
    });
}

async function audit(context: CommandContext, folders: string[], { json, now }: AuditFlags): Promise<void> {
  const { roots, lookedIn } = await chosenRoots(context, folders);
  const audits: RootAudit[] = [];
  for (const { root, title } of roots) {
    const audited = { ...(await context.api.auditRoot({ root, locally: { now } })), title };
    audits.push(audited);
    if (!json) print(context, false, audited, () => describeRoot(audited));
    if ('problem' in audited && folders.length > 0) context.exitCode = EXIT.halted;
  }
  const among = folders.length > 0 ? roots : undefined;
  const comparison = roots.length > 1 ? await compare(context, among) : { disagreements: [], problems: [] };
  const report: AuditReport = { roots: audits, ...comparison };
  print(context, json, report, () => {
    if (roots.length === 0) return describeNoRoots(lookedIn);
    return roots.length > 1 ? describeComparison(comparison, among) : 'Nothing was written.\n';
  });
}

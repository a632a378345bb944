import type { Command } from 'commander';
import type { Params } from '@shared/api';
import { WinnowError } from '@shared/errors';
import { type FileKind, type KindVerdict, reasonFor, TEXT_KINDS } from '@shared/kinds';
import { type CommandContext, print } from './context';

function choiceIn(change: string): Omit<Params<'setKind'>, 'root'> {
  const [, path, line, name] = /^(.+?)(?::(\d+))?=(\w*)$/.exec(change) ?? [];
  const kind = name === '' ? null : TEXT_KINDS.find((each) => each === name);
  if (path === undefined || kind === undefined)
    throw new WinnowError(
      'usage',
      `"${change}" gives no kind. Write PATH=${TEXT_KINDS.join('|')}, or PATH= to leave it to the rules.`,
    );
  return { path, kind, ...(line && { line: Number(line) }) };
}

function linesOf(file: FileKind): string[] {
  const lineOf = (place: string, verdict: KindVerdict): string =>
    `${verdict.kind.padEnd(9)}  ${place}  ${reasonFor(verdict)}\n`;
  return [lineOf(file.path, file), ...file.sections.map((section) => lineOf(`${file.path}:${section.line}`, section))];
}

export function addKindsCommand(program: Command, context: CommandContext): void {
  program
    .command('kinds')
    .description('show or correct which files are standing memory, records and reference documents')
    .argument('<root>', "the agent's folder")
    .argument(
      '[changes...]',
      `PATH=${TEXT_KINDS.join('|')}, PATH:LINE=… for a section, or PATH= to leave it to the rules`,
    )
    .option('--json', 'print the kinds as JSON')
    .action(async (folder: string, changes: string[], { json }: { json?: boolean }) => {
      const { api } = context;
      const root = await api.locateRoot({ root: folder });
      for (const choice of changes.map(choiceIn)) await api.setKind({ root, ...choice });
      const files = await api.kinds({ root });
      print(context, json, files, () => files.flatMap(linesOf).join(''));
    });
}

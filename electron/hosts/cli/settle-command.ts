import fs from 'node:fs';
import path from 'node:path';
import { type Command, Option } from 'commander';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { AgentLine, Corrections, Disagreement, RootOutcome, RootPreview } from '@shared/across';
import { lineOf } from '@shared/command-line';
import { WinnowError } from '@shared/errors';
import type { FileDiff } from '@shared/plan';
import { guardWarning, outdatedWarning } from '@shared/runs';
import { causeOf } from '../../adapters/disk/causes';
import { list, wordings } from './arguments';
import { describeDisagreement, placeOf } from './audit-summary';
import { chosenRoots, compare } from './chosen-roots';
import { colourPatch } from './colour';
import { type CommandContext, EXIT, print } from './context';
import { inert } from './terminal';

interface SettleFlags {
  keep?: string;
  wording?: Record<string, string>;
  instructions?: string[];
  diff?: boolean;
  direct?: boolean;
  handOver?: string;
  dismiss?: boolean;
  bringBack?: boolean;
  json?: boolean;
}

const ANSWERING = ['keep', 'wording', 'instructions', 'diff', 'direct', 'handOver'];

export function addSettleCommand(program: Command, context: CommandContext): void {
  program
    .command('settle')
    .description('answer a disagreement between agents, as one run in each root')
    .argument('<id>', 'a disagreement that "winnow audit" lists')
    .argument('[roots...]', 'the roots that the audit was given, if any')
    .option('--keep <n>', 'the choice that is true')
    .option('--wording <line>', 'LINE=TEXT: a line as it should read', wordings)
    .option('--instructions <files>', 'instruction files that may change too', list)
    .option('--diff', 'print what would be written, and write nothing')
    .option('--direct', "write files that the agent's own software vouches for")
    .addOption(
      new Option('--hand-over <file>', 'or save those changes as a patch for the agent; it is not masked').conflicts([
        'diff',
        'direct',
      ]),
    )
    .addOption(new Option('--dismiss', 'these do not disagree').conflicts([...ANSWERING, 'bringBack']))
    .addOption(new Option('--bring-back', 'take a dismissal back').conflicts(ANSWERING))
    .option('--json', 'print the result as JSON')
    .action(async (id: string, folders: string[], flags: SettleFlags) => {
      if (flags.bringBack) await dismiss(context, id, false, flags);
      else await settle(context, id, folders, flags);
    });
}

async function settle(context: CommandContext, id: string, folders: string[], flags: SettleFlags): Promise<void> {
  const { api } = context;
  const among = folders.length > 0 ? (await chosenRoots(context, folders)).roots : undefined;
  const row = (await compare(context, among)).disagreements.find((each) => each.id === id);
  if (!row)
    throw new WinnowError(
      'usage',
      `There is no disagreement ${id}; its lines may have changed. "winnow audit" lists them.`,
    );
  if (flags.dismiss) {
    await dismiss(context, id, true, flags);
    return;
  }
  const answer = { id, corrections: correctionsOf(context, row, flags), locally: { among } };
  if (flags.diff) showPreviews(context, await api.previewSettlement(answer), flags);
  else showOutcomes(context, await api.settleDisagreement({ ...answer, direct: flags.direct }), flags);
}

async function dismiss(context: CommandContext, id: string, dismissed: boolean, { json }: SettleFlags): Promise<void> {
  await context.api.dismissDisagreement({ id, dismissed });
  print(context, json, { id, dismissed }, () =>
    dismissed
      ? `Dismissed until one of its lines changes. "winnow settle ${id} --bring-back" takes that back.\n`
      : `${id} is not dismissed any more.\n`,
  );
}

/** By the path that is shown, or by the one that a shell makes of it. */
function isNamed({ root, path: file, shownPath }: AgentLine, name: string): boolean {
  return name === shownPath || path.resolve(name) === path.resolve(root, file);
}

/** The lines that the flags change. It says which others the choice would have changed. */
function correctionsOf(context: CommandContext, row: Disagreement, flags: SettleFlags): Corrections {
  const { keep, wording = {}, instructions = [] } = flags;
  const refuse = (reason: string): never => {
    throw new WinnowError('usage', `${reason} Nothing was written.\n${describeDisagreement(row).trimEnd()}`);
  };
  const choice = row.choices[Number(keep) - 1];
  if (!choice && (keep !== undefined || !flags.wording))
    refuse(`Say which is true with --keep, from 1 to ${row.choices.length}.`);
  for (const id of Object.keys(wording))
    if (!row.lines.some((line) => line.id === id && line.role !== 'fixed'))
      refuse(`There is no line ${id} that can change.`);
  for (const name of instructions)
    if (!row.lines.some((line) => line.role === 'instructions' && isNamed(line, name)))
      refuse(`${name} is no instruction file of this disagreement.`);

  const corrections: Corrections = {};
  for (const line of row.lines) {
    const text = wording[line.id] ?? choice?.corrections[line.id];
    if (text === undefined || line.role === 'fixed') continue;
    const leave = (flag: string): void => context.notify(`Left as it is without ${flag}: ${placeOf(line)}`);
    if (line.role === 'instructions' && !instructions.some((name) => isNamed(line, name)))
      leave(`--instructions ${line.shownPath}`);
    else if (text === null) leave(`--wording ${line.id}=TEXT`);
    else corrections[line.id] = text;
  }
  if (Object.keys(corrections).length === 0) refuse('That answer changes no line.');
  return corrections;
}

function patchOf({ pathBefore, pathAfter, before, after }: FileDiff): string {
  const [from, to] = [pathBefore ?? '/dev/null', pathAfter ?? '/dev/null'];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, to, before ?? '', after ?? '', undefined, undefined, options);
}

function showPreviews(context: CommandContext, previews: RootPreview[], { json, direct }: SettleFlags): void {
  const { terminal, notify } = context;
  if (json) print(context, true, { roots: previews }, String);
  for (const { root, agent, diffs, guarded, problem } of previews) {
    const patch = inert(`${agent}  (${root})\n${diffs.map(patchOf).join('')}\n`);
    if (!json) terminal.out(terminal.showsColour ? colourPatch(patch) : patch);
    if (guarded.length > 0 && !direct) notify(`${agent}: ${guardWarning(guarded)} Those changes would be held.`);
    if (problem) notify(`${agent}: ${problem}`);
  }
  if (previews.some(({ problem }) => problem)) context.exitCode = EXIT.failed;
}

function describeOutcome({ root, agent, result, problem }: RootOutcome, patchFile?: string): string {
  const { run, files = [], failure, stale = [], warnings = [], handOver } = result ?? {};
  const lines = [
    (problem ?? failure) && `Failed. ${problem ?? failure}`,
    files.length > 0 && `Changed ${files.join(', ')}`,
    stale.length > 0 && 'What had changed on disk was left alone.',
    handOver &&
      `Held. ${guardWarning(handOver.files)} ${patchFile ? `Send the patch in ${patchFile} to the agent.` : 'Settle it again with --hand-over FILE to get a patch for the agent, or with --direct to write it anyway.'}`,
    handOver?.outdated && outdatedWarning(handOver.outdated),
    ...warnings,
    run && files.length > 0 ? `Undo: ${lineOf(['winnow', 'undo', root, run])}` : !problem && 'Nothing was written.',
  ];
  return `${agent}  (${root})\n${lines.flatMap((line) => (line ? `  ${line}\n` : [])).join('')}`;
}

/** False if it could not be saved. The runs stand either way, so that is no reason to leave them untold. */
function savePatches(context: CommandContext, outcomes: RootOutcome[], file: string): boolean {
  const patches = outcomes.flatMap(({ agent, result }) =>
    result?.handOver ? `For ${agent}:\n\n${result.handOver.message}` : [],
  );
  try {
    if (patches.length > 0) fs.writeFileSync(file, patches.join('\n'), { mode: 0o600 });
    return true;
  } catch (error) {
    context.notify(`The patch cannot be saved as ${file}: ${causeOf(error)}. Choose another place.`);
    context.exitCode = EXIT.failed;
    return false;
  }
}

function showOutcomes(context: CommandContext, outcomes: RootOutcome[], { json, handOver: file }: SettleFlags): void {
  const saved = file && savePatches(context, outcomes, file) ? file : undefined;
  // A hand-over's message is not masked.
  const roots = outcomes.map(({ result, ...outcome }) => ({
    ...outcome,
    result: result && { ...result, handOver: result.handOver && { ...result.handOver, message: undefined } },
  }));
  print(context, json, { roots }, () => outcomes.map((outcome) => describeOutcome(outcome, saved)).join('\n'));
  if (outcomes.some(({ problem, result }) => problem ?? result?.failure)) context.exitCode = EXIT.failed;
  else if (outcomes.some(({ result }) => result?.stale.length)) context.exitCode ||= EXIT.stale;
}

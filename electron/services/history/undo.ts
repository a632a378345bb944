import { WinnowError } from '@shared/errors';
import type { Undoability, UndoState } from '@shared/history';
import type { RunResult, RunSummary } from '@shared/runs';
import { count, escapeMarkdown } from '@shared/wording';
import type { RunRecord } from '../../adapters/state/run-record';
import { transitionsOf, pathOf } from '../../engine/history/steps';
import { changesBetween } from '../../engine/tree/changes';
import { undoChanges } from '../../engine/undo/partial';
import { emptyTrace } from '../../engine/undo/trace';
import { type Image, restore, sameBytes } from '../../engine/undo/whole';
import { commitRun } from '../write/commit';
import { formatsAt } from '../workspace/formats';
import { type Permit, undoGuarded } from '../write/guard';
import { summarise } from './runs';
import { readRoot } from './past';
import { underPresentNames } from './renamed';
import { transact, untilUndisturbed } from '../write/transaction';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';
import { type Write, writesFor, type WriteSet } from '../workspace/writes';

type Change = RunRecord['changes'][number];

export interface UndoRequest {
  /** By default, the latest run that changed something and is not undone. */
  run?: string;
  only?: string[];
  /** Writes guarded files too. */
  direct?: boolean;
}

/** Writes the inverse of a run as a run of its own. What was written since stays. */
export function undo(workspace: Workspace, request: UndoRequest = {}): Promise<RunResult> {
  return exclusively(workspace, async () => {
    const records = workspace.state.runs();
    const summary = chooseRun(workspace.root, summarise(records), request);
    const stored = records.find(({ run }) => run === summary?.run);
    if (!summary || !stored || summary.undone) {
      const report = summary ? `Run ${summary.run} is already undone.\n` : 'There is no run to undo.\n';
      return { run: null, applied: [], held: [], stale: [], files: [], report, warnings: [] };
    }
    const record = await underPresentNames(workspace, stored);
    const standing = record.changes.filter((_, index) => !summary.changes[index]?.undone);
    const result = await untilUndisturbed(() =>
      undoGuarded(workspace, record, request, (only, permit) => revert(workspace, record, standing, permit, only)),
    );
    return record.commit ? commitRun(workspace, result) : result;
  });
}

/** What `undo` would do with a run now, without writing. */
export async function undoability(workspace: Workspace, run: string): Promise<Undoability> {
  const records = workspace.state.runs();
  const summary = chooseRun(workspace.root, summarise(records), { run });
  const stored = records.find((each) => each.run === run);
  const record = stored && !summary?.undone ? await underPresentNames(workspace, stored) : stored;
  const states = (stateOf: (change: Change) => UndoState): Undoability['changes'] =>
    Object.fromEntries(record?.changes.map((change) => [change.id, stateOf(change)]) ?? []);
  if (!summary || !record || summary.undone) return { run: 'undone', changes: states(() => 'undone') };

  const standing = new Set(record.changes.filter((_, index) => !summary.changes[index]?.undone));
  const images = imagesOf(workspace, record);
  const isWhole = standing.size === record.changes.length && wholeInverse(workspace, record, images) !== null;
  const isSingle = isWhole && standing.size === 1;
  const free = isSingle ? standing : new Set(partialInverse(workspace, images, [...standing], []).undone);
  const isAllFree = isWhole || (free.size > 0 && free.size === standing.size);
  return {
    run: isAllFree ? 'possible' : free.size ? 'partly' : 'blocked',
    changes: states((change) => (free.has(change) ? 'possible' : standing.has(change) ? 'blocked' : 'undone')),
  };
}

function chooseRun(root: string, history: RunSummary[], { run, only = [] }: UndoRequest): RunSummary | undefined {
  const summary = history.find((each) => (run ? each.run === run : each.kind === 'apply' && !each.undone));
  if (run && !summary) throw new WinnowError('usage', `${root} has no run ${run}. "winnow history" lists its runs.`);
  const unknown = only.find((id) => !summary?.changes.some((change) => change.id === id));
  if (summary && unknown)
    throw new WinnowError('usage', `Run ${summary.run} made no change ${unknown}. "winnow history" lists its changes.`);
  return summary;
}

function revert(
  workspace: Workspace,
  record: RunRecord,
  standing: Change[],
  permit: Permit,
  only?: string[],
): RunResult {
  const wanted = standing.filter(({ id }) => !only || only.includes(id));
  const images = imagesOf(workspace, record);
  const whole = wanted.length === record.changes.length ? wholeInverse(workspace, record, images) : null;
  const staying = standing.filter((change) => !wanted.includes(change));
  const { undone, ...writeSet } = whole
    ? { ...whole, undone: wanted }
    : partialInverse(workspace, images, wanted, staying);
  const stale = wanted.filter((change) => !undone.includes(change));
  const report = reportOf(record, undone, stale);
  const result = { run: null, applied: ids(undone), held: [], stale: ids(stale), files: [], report, warnings: [] };
  if ((!whole && undone.length === 0) || !permit(writeSet.writes)) return result;

  const isAllUndone = undone.length === standing.length;
  const { record: written } = transact(workspace, {
    ...writeSet,
    kind: 'undo',
    undoes: record.run,
    title: `Undo of ${whole ? 'run' : `${count(undone.length, 'change')} of run`} ${record.run}`,
    // An undo is taken back whole.
    changes: undone.map((change) => ({ ...change, trace: { ...emptyTrace(), overwritten: true } })),
    remembered: record.ledger
      .filter(({ by }) => isAllUndone || result.applied.includes(by))
      .map(({ key, before, by }) => ({ key, value: before, by })),
    report,
  });
  return { ...result, run: written.run, files: written.writes.map(({ path }) => path).sort() };
}

function imagesOf({ disk, state }: Workspace, { writes, moves }: RunRecord): Image[] {
  disk.admit(writes.map(({ path }) => path));
  return transitionsOf(writes, moves).map((file) => ({
    pathBefore: file.from ?? pathOf(file),
    pathAfter: pathOf(file),
    before: state.blob(file.before),
    after: state.blob(file.after),
  }));
}

/** Null when a later edit stands in the way. Restoring only the other files could lose text that moved between them. */
function wholeInverse({ root, disk }: Workspace, record: RunRecord, images: Image[]): WriteSet | null {
  const current = new Map(record.writes.map(({ path }) => [path, disk.read(path)]));
  const modes = new Map(record.writes.map(({ path, mode }) => [path, mode]));
  const formats = formatsAt(root);
  const writes: Write[] = [];
  for (const image of images) {
    const contents = restore(image, (path) => current.get(path) ?? null, formats);
    if (!contents) return null;
    const mode = disk.mode(image.pathAfter) ?? modes.get(image.pathBefore);
    for (const [path, after] of contents) writes.push({ path, before: current.get(path) ?? null, after, mode });
  }
  const moves = record.moves.map(({ from, to }) => ({ from: to, to: from }));
  return { writes: writes.filter(({ before, after }) => !sameBytes(before, after)), moves };
}

function partialInverse(
  workspace: Workspace,
  images: Image[],
  wanted: Change[],
  staying: Change[],
): WriteSet & { undone: Change[] } {
  const tree = readRoot(workspace);
  const outcome = undoChanges({ tree, images, wanted, staying });
  const undone = wanted.filter(({ id }) => outcome.undone.includes(id));
  const { writes, moves } = writesFor(changesBetween(tree, outcome.tree), workspace.disk);
  // When the last of a run goes, a file that is still as the run left it gets its old bytes back exactly.
  const isLast = staying.length === 0 && undone.length === wanted.length;
  const inPlace = new Map(
    images.flatMap((each) => (each.pathBefore === each.pathAfter ? [[each.pathAfter, each]] : [])),
  );
  const exact = (write: Write): Write => {
    const image = inPlace.get(write.path);
    return isLast && image && sameBytes(write.before, image.after) ? { ...write, after: image.before } : write;
  };
  return { writes: writes.map(exact), moves, undone };
}

function reportOf(record: RunRecord, undone: Change[], stale: Change[]): string {
  const list = (changes: Change[]): string => changes.map(({ title }) => `- ${escapeMarkdown(title)}\n`).join('');
  const parts = [`# Undo of run ${record.run}\n`];
  if (undone.length) parts.push(`${count(undone.length, 'change')} taken back:\n`, list(undone));
  if (stale.length)
    parts.push(
      `${count(stale.length, 'change')} left alone, because later edits or changes build on the same text:\n`,
      list(stale),
    );
  if (record.changes.length === 0) parts.push('The decisions that it remembered are forgotten.\n');
  return parts.join('\n');
}

function ids(changes: Change[]): string[] {
  return changes.map(({ id }) => id);
}

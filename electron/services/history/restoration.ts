import { WinnowError } from '@shared/errors';
import type { RestoreTarget } from '@shared/history';
import { count, shorten } from '@shared/wording';
import { causeOf } from '../../adapters/disk/causes';
import { hashOf } from '../../engine/fingerprint';
import { groupsOf } from '../../engine/history/fates';
import { lineOf, Losses } from '../../engine/history/lost';
import { putBack } from '../../engine/history/put-back';
import type { Cut, Weave } from '../../engine/history/weave';
import type { Bytes } from '../../engine/splices/lines';
import { sameBytes, textOf } from '../../engine/undo/whole';
import { layoutAt } from '../workspace/detect';
import type { Workspace } from '../workspace/workspace';
import type { Write } from '../workspace/writes';
import { maskOf, type Past } from './past';

/** Without `write`, there is nothing to do, and the note says why. */
export type Restoration = { note: string; write?: undefined } | { note?: string; write: Write; title: string };

/** What restoring a target would write. */
export function restorationOf(workspace: Workspace, past: Past, target: RestoreTarget): Restoration {
  const { path, line, scope } = target;
  const version = versionOf(workspace.root, past, target);
  if (past.tree.isOutside(path)) workspace.disk.admit([path]);
  if (layoutAt(workspace.root)?.classify(past.tree, path)?.isGenerated)
    throw new WinnowError(
      'halted',
      `${path} cannot be restored: the agent generates it, and would write it afresh. Tell the agent what to remember instead.`,
    );
  const current = read(workspace, path);
  const rewritten = (after: Uint8Array): Write => ({ path, before: current, after, mode: workspace.disk.mode(path) });

  if (scope === 'version') {
    const bytes = keptBytes(past, path, version);
    if (sameBytes(current, bytes)) return { note: `${path} holds that version already.` };
    return { write: rewritten(bytes), title: `Restored an earlier version of ${path}` };
  }
  if (line === undefined && (scope !== 'missing' || !current))
    return ofFile(workspace, path, keptBytes(past, path, version));

  const text = textOf(current);
  if (text === null) throw new WinnowError('halted', `${path} is no longer text. Restore the whole file instead.`);
  const named = target.version === undefined ? undefined : version;
  if (named) keptBytes(past, path, named);
  const losses = new Losses(past.steps, past.versions, past.tree);
  const weave = losses.weaveOf(path, named);
  if (weave.versions.size === 0) weave.add(version, past.versions.text(version) ?? '');
  // The agent may have written since the root was read.
  weave.add(hashOf(current ?? ''), text);
  const { after, ...told } =
    line === undefined
      ? ofMissing(losses, weave, path, named)
      : ofLine(losses, weave, { path, line, version: named }, maskOf(past));
  // A version that is whole again has its own line endings too.
  const whole = [...weave.versions.keys()].findLast((hash) => past.versions.text(hash) === after);
  const bytes = (whole && past.versions.bytes(whole)) || weave.format.encode(after, current ?? undefined);
  return after === text
    ? {
        note: [line === undefined ? `Nothing is missing from ${path}.` : `${path} says that already.`, told.note ?? []]
          .flat()
          .join(' '),
      }
    : { ...told, write: rewritten(bytes) };
}

interface Mended {
  after: string;
  title: string;
  note?: string;
}

/** What a person had Winnow remove stays out, unless they name the version that had it. */
function ofMissing(losses: Losses, weave: Weave, path: string, version?: string): Mended {
  const takes = (cut: Cut): boolean => (version ? cut.version === version : cut.step.kind !== 'apply');
  const { strands, reworded } = losses.missing(path, weave, takes);
  const approved = version ? 0 : losses.listed(path, weave).filter(({ cut }) => !takes(cut)).length;
  const left = [
    ...(reworded ? [`${count(reworded, 'line')} that now ${reworded === 1 ? 'reads' : 'read'} otherwise`] : []),
    ...(approved ? [`${count(approved, 'line')} that you had Winnow remove`] : []),
  ];
  return {
    after: putBack(weave, strands),
    title: `Put back what was missing from ${path}`,
    ...(left.length > 0 && { note: `Not put back: ${left.join(', and ')}. Each can be restored by itself.` }),
  };
}

function ofLine(
  losses: Losses,
  weave: Weave,
  { path, line, version }: RestoreTarget & { line: number },
  mask: (text: string) => string,
): Mended {
  const listed = losses.listed(path, weave).map((loss) => ({ loss, ...lineOf(path, loss) }));
  const match = listed
    .filter((each) => each.line <= line && line <= each.endLine && (version ?? each.version) === each.version)
    .sort((a, b) => a.at.localeCompare(b.at))
    .at(-1);
  const strand = version === undefined ? undefined : weave.versions.get(version)?.[line - 1];
  const strands =
    match?.loss.strands ??
    (strand && !strand.line.isBlank && ((!strand.isPresent && strand.loss?.strands) || [strand]));
  if (!strands) {
    const missing = version
      ? `That version of ${path} has nothing on line ${line}`
      : `${path} has lost no line ${line}`;
    throw new WinnowError('usage', `${missing}. "winnow lost" lists what Winnow can bring back.`);
  }
  const words =
    match?.text ??
    groupsOf(strands.map((each) => each.line))
      .flatMap((group) => group.words)
      .join(' ');
  return { after: putBack(weave, strands), title: `Restored “${shorten(mask(words))}” to ${path}` };
}

function ofFile(workspace: Workspace, wanted: string, bytes: Uint8Array): Restoration {
  for (let copy = 0; ; copy++) {
    const path = copy ? wanted.replace(/(?=\.[^./]*$)|$/, copy > 1 ? `.restored-${copy}` : '.restored') : wanted;
    const current = read(workspace, path);
    if (sameBytes(current, bytes)) return { note: `${path} holds that version already.` };
    if (current) continue;
    return {
      write: { path, before: null, after: bytes },
      title: `Restored ${path}`,
      ...(copy > 0 && {
        note: `${wanted} holds other text, which stays. The old version comes back beside it, as ${path}.`,
      }),
    };
  }
}

/** A version may be named by the start of its hash. It must be one of this file, under any name that it has had. */
function versionOf(root: string, { steps }: Past, { path, version }: RestoreTarget): string {
  const names = new Set([path]);
  const known: string[] = [];
  for (const { from, to, before, after } of steps.flatMap(({ files }) => files).toReversed()) {
    if (!names.has(to ?? '') && !names.has(from ?? '')) continue;
    if (from !== null) names.add(from);
    known.push(...[after ?? [], before ?? []].flat());
  }
  const found = known.find((hash) => hash.startsWith(version ?? ''));
  if (found) return found;
  const missing = known.length ? `${path} has no version ${version}` : `Winnow has never seen ${path} in ${root}`;
  throw new WinnowError('usage', `${missing}. "winnow lost" lists what Winnow can bring back.`);
}

function keptBytes({ versions }: Past, path: string, version: string): Uint8Array {
  const bytes = versions.bytes(version);
  if (bytes) return bytes;
  throw new WinnowError(
    'halted',
    `That version of ${path} is no longer kept: it was past the snapshots' size limit, or its copy is damaged.`,
  );
}

function read({ disk }: Workspace, path: string): Bytes {
  try {
    return disk.read(path);
  } catch (error) {
    throw new WinnowError('halted', `${path} cannot be restored: ${causeOf(error)}. Nothing was written.`);
  }
}

import { WinnowError } from '@shared/errors';
import type { RestorePreview, RestoreTarget } from '@shared/history';
import type { RunResult } from '@shared/runs';
import { escapeMarkdown, shorten } from '@shared/wording';
import { causeOf } from '../../adapters/disk/causes';
import { encode } from '../../engine/documents/encoding';
import { parseDocument } from '../../engine/documents/parse';
import { fingerprint } from '../../engine/fingerprint';
import { findLost } from '../../engine/history/lost';
import { reinsert } from '../../engine/history/reinsert';
import { emptyTrace, type Trace } from '../../engine/undo/trace';
import { type Bytes, sameBytes, textOf } from '../../engine/undo/whole';
import { guardedFiles, handOverWrites } from '../guard';
import { stopAwaiting } from '../hand-over';
import { transact, untilUndisturbed } from '../transaction';
import { exclusively, type Workspace } from '../workspace';
import type { Write } from '../writes';
import { masked } from './entry-diff';
import { maskOf, type Past, readPast } from './past';

/** Without `write`, there is nothing to do, and the note says why. */
type Restoration = { note: string; write?: undefined } | { note?: string; write: Write; title: string; trace: Trace };

export async function restorePreview(
  workspace: Workspace,
  target: RestoreTarget,
  reveal?: boolean,
): Promise<RestorePreview> {
  const past = await readPast(workspace);
  const { write, note } = restorationOf(workspace, past, target);
  if (!write) return { diffs: [], note };
  const [before, after] = [write.before && textOf(write.before), textOf(write.after) ?? ''];
  const diff = { pathBefore: write.before && write.path, pathAfter: write.path, before, after };
  return { diffs: [masked(diff, maskOf(past, reveal, [after]))], ...(note && { note }) };
}

/** Brings a file or a line back, as a run of its own. It only ever adds. */
export function restore(workspace: Workspace, target: RestoreTarget, direct = false): Promise<RunResult> {
  return exclusively(workspace, () =>
    untilUndisturbed(async () => {
      const restoration = restorationOf(workspace, await readPast(workspace), target);
      const result = { run: null, applied: [], held: [], stale: [], files: [], warnings: [] };
      if (!restoration.write) return { ...result, report: `${escapeMarkdown(restoration.note)}\n` };
      const { write, title, trace, note } = restoration;
      const id = fingerprint('restore', write.path, title);
      const handOver = handOverWrites(workspace, guardedFiles(workspace, direct), [write], {
        ids: [id],
        remembered: [],
      });
      if (handOver) return { ...result, held: [id], report: '# Restore\n', handOver };
      const report = `# Restore\n\n${escapeMarkdown([`${title}.`, note ?? []].flat().join(' '))}\n`;
      const { record } = transact(workspace, {
        ...{ kind: 'apply', title, report, writes: [write], moves: [], remembered: [] },
        changes: [{ id, kind: 'repair', title, trace }],
      });
      stopAwaiting(workspace, [id]);
      return { ...result, run: record.run, applied: [id], files: [write.path], report };
    }),
  );
}

function restorationOf(workspace: Workspace, past: Past, target: RestoreTarget): Restoration {
  const version = versionOf(workspace.root, past, target);
  const bytes = past.versions.bytes(version);
  if (!bytes) {
    throw new WinnowError(
      'halted',
      `That version of ${target.path} is no longer kept: it was past the snapshots' size limit, or its copy is damaged.`,
    );
  }
  const { path, line } = target;
  return line === undefined ? ofFile(workspace, path, bytes) : ofLine(workspace, past, { path, line, version });
}

/** A version may be named by the start of its hash. It must be one of this file, under any name that it has had. */
function versionOf(root: string, { steps, versions, tree }: Past, { path, version, line }: RestoreTarget): string {
  const names = new Set([path]);
  const known: string[] = [];
  for (const { from, to, before, after } of steps.flatMap(({ files }) => files).toReversed()) {
    if (!names.has(to ?? '') && !names.has(from ?? '')) continue;
    if (from !== null) names.add(from);
    known.push(...[after ?? [], before ?? []].flat());
  }
  if (known.length === 0)
    throw new WinnowError(
      'usage',
      `Winnow has never seen ${path} in ${root}. "winnow lost" lists what it can bring back.`,
    );
  const isLine = line !== undefined && version === undefined;
  const found = isLine
    ? findLost(steps, versions, tree).lines.find((each) => each.path === path && each.line === line)?.version
    : known.find((hash) => hash.startsWith(version ?? ''));
  if (found) return found;
  const missing = isLine ? `has lost no line ${line}` : `has no version ${version}`;
  throw new WinnowError('usage', `${path} ${missing}. "winnow lost" lists what Winnow can bring back.`);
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
      trace: { ...emptyTrace(), created: [path] },
      ...(copy > 0 && {
        note: `${wanted} holds other text, which stays. The old version comes back beside it, as ${path}.`,
      }),
    };
  }
}

function ofLine(workspace: Workspace, past: Past, { path, line, version }: Required<RestoreTarget>): Restoration {
  const before = read(workspace, path);
  const current = textOf(before);
  if (current === null) throw new WinnowError('halted', `${path} is no longer text. Restore the whole file instead.`);
  const onLine = past.versions
    .statements(path, version)
    .filter((each) => each.line === line && each.kind !== 'description');
  if (onLine.length === 0)
    throw new WinnowError('usage', `No statement starts on line ${line} of that version of ${path}.`);
  const present = new Set(parseDocument(path, current).statements.map(({ text }) => text));
  const [first, ...rest] = onLine.filter(({ text }) => !present.has(text));
  if (!first) return { note: `${path} says that already.` };

  // Sentences that went from one line come back together.
  const statement = { ...first, raw: [first, ...rest].map(({ raw }) => raw).join(' ') };
  const { text, at, inserted } = reinsert(path, past.versions.text(version) ?? '', statement, current);
  return {
    write: { path, before, after: encode(text, before ?? undefined), mode: workspace.disk.mode(path) },
    title: `Restored “${shorten(maskOf(past)(first.text))}” to ${path}`,
    trace: {
      ...emptyTrace(),
      edits: [{ path, start: at, end: at + inserted.length, removed: '' }],
      created: before ? [] : [path],
    },
  };
}

function read({ disk }: Workspace, path: string): Bytes {
  try {
    return disk.read(path);
  } catch (error) {
    throw new WinnowError('halted', `${path} cannot be restored: ${causeOf(error)}. Nothing was written.`);
  }
}

import type { Purge } from '@shared/purge';
import type { RunRecord } from '../../adapters/state/run-record';
import { sizesIn, type SnapshotLog } from '../../adapters/state/snapshots';
import { encode } from '../../engine/documents/encoding';
import type { Span } from '../../engine/documents/types';
import { lastAtMost, unique } from '../../engine/collections';
import { hashOf } from '../../engine/fingerprint';
import { overwritten } from '../../engine/secrets/secrets';
import { createLocator, REDACTED, secretsIn } from '../../engine/secrets/redaction';
import { textOf } from '../../engine/undo/whole';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';
import { readRoot } from './past';
import { recordScan } from '../snapshots/record';

const PURGED = ' (purged: undo cannot bring the secret back)';

/** A kept version without its secrets. */
interface Clean {
  hash: string;
  bytes: Uint8Array;
  /** Where an offset into the old text lies in the new. */
  shift: (offset: number) => number;
}

/**
 * Overwrites, in all that Winnow keeps of a root, the secrets that the root no longer holds. They become what a
 * redaction writes, so old runs still fit today's files and can be undone.
 */
export function purge(workspace: Workspace, dryRun = false): Promise<Purge> {
  const { state } = workspace;
  return exclusively(workspace, async () => {
    const tree = readRoot(workspace);
    await recordScan(workspace, tree);
    return state.snapshots.locked(() => {
      const log = state.snapshots.log();
      const snapshot = state.snapshots.reader(log);
      const read = (hash: string): Buffer | null => state.keptBlob(hash) ?? snapshot(hash);
      const hashes = unique([...state.blobSizes().keys(), ...sizesIn(log).keys()]);
      const secrets = new Set(hashes.flatMap((hash) => secretsIn(textOf(read(hash)) ?? '')));

      const locateAny = createLocator(secrets);
      const stillIn = tree.pathsWithInstructions().filter((path) => {
        const text = tree.text(path);
        const spans = locateAny(text);
        for (const { start, end } of spans) secrets.delete(text.slice(start, end));
        return spans.length > 0;
      });

      const locate = createLocator(secrets);
      const cleaned = new Map<string, Clean>();
      for (const hash of secrets.size ? hashes : []) {
        const clean = cleanOf(read(hash), locate);
        if (clean) cleaned.set(hash, clean);
      }
      if (!dryRun && secrets.size)
        rewrite(workspace, log, cleaned, (text) => overwritten(text, locate(text), REDACTED));
      return { secrets: secrets.size, versions: cleaned.size, stillIn, dryRun };
    });
  });
}

function cleanOf(original: Buffer | null, locate: (text: string) => Span[]): Clean | undefined {
  const text = textOf(original) ?? '';
  const spans = locate(text);
  if (!original || spans.length === 0) return undefined;
  const bytes = encode(overwritten(text, spans, REDACTED), original);
  const ends = spans.map(({ end }) => end);
  let growth = 0;
  const growths = spans.map(({ start, end }) => (growth += REDACTED.length - (end - start)));
  return { hash: hashOf(bytes), bytes, shift: (offset) => offset + (growths[lastAtMost(ends, offset)] ?? 0) };
}

/** The old versions go last: after a crash every record still has its files, and a second purge finds the secrets. */
function rewrite(
  { state }: Workspace,
  log: SnapshotLog,
  cleaned: Map<string, Clean>,
  scrub: (text: string) => string,
): void {
  const [blobs, packed] = [state.blobSizes(), sizesIn(log)];
  const renamed = (hash: string): string => cleaned.get(hash)?.hash ?? hash;
  for (const [hash, { bytes }] of cleaned) if (blobs.has(hash)) state.saveBlob(bytes);
  for (const record of state.runs()) {
    const clean = cleanRecord(record, cleaned, scrub);
    if (JSON.stringify(clean) !== JSON.stringify(record)) state.amendRun(clean);
  }
  state.rewriteNotes(scrub);
  state.cache.clear();

  const fresh = [...cleaned].filter(([old, { hash }]) => packed.has(old) && !packed.has(hash));
  state.snapshots.drop(log, new Set(cleaned.keys()));
  state.snapshots.add(log, new Map(fresh.map(([, { hash, bytes }]) => [hash, bytes])));
  for (const change of log.sightings.flatMap(({ rewrites }) => rewrites)) {
    change.before &&= renamed(change.before);
    change.after &&= renamed(change.after);
  }
  for (const [path, hash] of Object.entries(log.files)) log.files[path] = renamed(hash);
  state.snapshots.save(log);
  state.dropBlobs(cleaned.keys());
}

function cleanRecord(record: RunRecord, cleaned: Map<string, Clean>, scrub: (text: string) => string): RunRecord {
  const renamed = (hash: string | null): string | null => hash && (cleaned.get(hash)?.hash ?? hash);
  const shifts = new Map(record.writes.map(({ path, after }) => [path, cleaned.get(after ?? '')?.shift]));
  return {
    ...record,
    title: scrub(record.title),
    report: scrub(record.report),
    writes: record.writes.map((write) => ({ ...write, before: renamed(write.before), after: renamed(write.after) })),
    ledger: record.ledger.map((entry) => ({
      ...entry,
      before: entry.before && scrub(entry.before),
      after: entry.after && scrub(entry.after),
    })),
    changes: record.changes.map((change) => {
      const edits = change.trace.edits.map(({ path, start, end, removed }) => {
        const shift = shifts.get(path) ?? ((offset: number): number => offset);
        return { path, start: shift(start), end: shift(end), removed: scrub(removed) };
      });
      const isFinal = change.kind === 'redact' && edits.some(({ removed }) => removed === REDACTED);
      const title = scrub(change.title.replace(PURGED, '')) + (isFinal ? PURGED : '');
      return { ...change, title, trace: { ...change.trace, edits } };
    }),
  };
}

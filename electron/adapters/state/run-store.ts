import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import { dayInUtc } from '../../engine/documents/dates';
import { hashOf } from '../../engine/fingerprint';
import {
  listState,
  makePrivateFolder,
  movePrivate,
  readState,
  removePrivate,
  writePrivate,
  writeState,
} from './private-files';
import { type RunRecord, runRecordSchema } from './run-record';

/** The part of a root's state that undo relies on: the records of its runs, and copies of the files that they changed. */
export class RunStore {
  constructor(private readonly folder: string) {}

  saveBlob(bytes: Uint8Array): string {
    const hash = hashOf(bytes);
    if (!this.keptBlob(hash)) writePrivate(this.path('blobs', hash), bytes);
    return hash;
  }

  blob(hash: string | null): Buffer | null {
    if (hash === null) return null;
    const bytes = this.keptBlob(hash);
    if (bytes) return bytes;
    throw new WinnowError(
      'failed',
      `${this.path('blobs', hash)}, a saved copy of a memory file, is missing or damaged. Restore it from a backup to go on.`,
    );
  }

  /** Null when it is missing or damaged. */
  keptBlob(hash: string): Buffer | null {
    const file = this.path('blobs', hash);
    const bytes = fs.existsSync(file) ? fs.readFileSync(file) : null;
    return bytes && hashOf(bytes) === hash ? bytes : null;
  }

  /** Also deletes what a dead process left half written. The lock must be held. */
  dropBlobs(hashes: Iterable<string>): void {
    for (const hash of hashes) removePrivate(this.path('blobs', hash));
    for (const name of this.names()) if (/^(?:blobs|runs|open)\b.*\.tmp$/.test(name)) removePrivate(this.path(name));
  }

  /** By hash. */
  blobSizes(): Map<string, number> {
    const names = fs.existsSync(this.path('blobs')) ? fs.readdirSync(this.path('blobs')) : [];
    const hashes = names.filter((name) => !name.endsWith('.tmp'));
    return new Map(hashes.map((hash) => [hash, fs.statSync(this.path('blobs', hash)).size]));
  }

  runCount(): number {
    return listState(this.path('runs')).length;
  }

  /** Finished runs, oldest first. */
  runs(): RunRecord[] {
    return this.records('runs');
  }

  /** Runs that were begun and never closed. */
  openRuns(): RunRecord[] {
    return this.records('open');
  }

  /** Ids count up, so that they sort in the order of the runs whatever the clock does. */
  nextRunId(at: Date): string {
    const number = Number.parseInt(listState(this.path('runs')).at(-1) ?? '0', 10) + 1;
    return `${String(number).padStart(5, '0')}-${dayInUtc(at)}`;
  }

  openRun(record: RunRecord): void {
    writeState(this.path('open', `${record.run}.json`), record);
  }

  /** This one rename is the moment at which a run has happened. */
  closeRun(run: string): void {
    makePrivateFolder(this.path('runs'));
    movePrivate(this.path('open', `${run}.json`), this.path('runs', `${run}.json`));
  }

  dropOpenRun(run: string): void {
    removePrivate(this.path('open', `${run}.json`));
  }

  amendRun(record: RunRecord): void {
    writeState(this.path('runs', `${record.run}.json`), record);
  }

  protected names(): string[] {
    return fs.readdirSync(this.folder, { recursive: true, encoding: 'utf8' });
  }

  private records(kind: 'runs' | 'open'): RunRecord[] {
    return listState(this.path(kind)).flatMap(
      (run) => readState(this.path(kind, `${run}.json`), runRecordSchema) ?? [],
    );
  }

  protected path(...parts: string[]): string {
    return path.join(this.folder, ...parts);
  }
}

import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import type * as Sqlite from 'node-sqlite3-wasm';
import { codeOf } from './causes';

const ATTEMPTS = 3;
/** A WAL's header changes when the log starts over. */
const WAL_HEADER_BYTES = 32;

/** Differs after any write to the database. Undefined when there is none. */
export function versionOf(database: string): string | undefined {
  const main = stampOf(database);
  return main && `${main} ${stampOf(`${database}-wal`)}`;
}

/**
 * Queries a private copy of another program's database, with what is still in its WAL. SQLite never opens the
 * original, where it would take locks and write the log back.
 */
export function queryCopy(database: string, sql: string, values: string[]): unknown[] {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-record-'));
  try {
    const copy = path.join(folder, 'copy.sqlite');
    copyWhole(database, copy);
    const connection = new (loadSqlite().Database)(copy, { fileMustExist: true });
    try {
      // This build has no shared memory, and reads a WAL only under an exclusive lock.
      connection.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF');
      return connection.all(sql, values);
    } finally {
      connection.close();
    }
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** The log may grow meanwhile, since SQLite drops a torn end. A checkpoint or a fresh log would mix two states. */
function copyWhole(database: string, copy: string): void {
  const state = (): string => `${stampOf(database)} ${headerOf(`${database}-wal`)}`;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = state();
    for (const suffix of ['', '-wal', '-journal']) {
      fs.rmSync(copy + suffix, { force: true });
      if (!stampOf(database + suffix)) continue;
      try {
        fs.copyFileSync(database + suffix, copy + suffix, fs.constants.COPYFILE_FICLONE);
        fs.chmodSync(copy + suffix, 0o600);
      } catch (error) {
        if (codeOf(error) !== 'ENOENT') throw error;
      }
    }
    if (state() === before) return;
  }
  throw new Error('it kept changing while it was copied');
}

function stampOf(file: string): string | undefined {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error(`${path.basename(file)} is not a file`);
  return stats && `${stats.ino}:${stats.size}:${stats.ctimeNs}:${stats.mtimeNs}`;
}

function headerOf(log: string): string {
  if (!stampOf(log)) return '';
  const descriptor = fs.openSync(log, 'r');
  try {
    const header = Buffer.alloc(WAL_HEADER_BYTES);
    return header.toString('hex', 0, fs.readSync(descriptor, header));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** It compiles a megabyte of WebAssembly, so it is loaded at the first query. A build puts it beside the bundle. */
function loadSqlite(): typeof Sqlite {
  const beside = path.join(import.meta.dirname, 'node-sqlite3-wasm.cjs');
  return createRequire(import.meta.url)(fs.existsSync(beside) ? beside : 'node-sqlite3-wasm') as typeof Sqlite;
}

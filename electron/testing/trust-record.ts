import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import sqlite from 'node-sqlite3-wasm';

export interface Written {
  /** What the agent wrote. By default, what the file holds now. */
  text?: string;
  originClass?: string;
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Makes a trust record in OpenClaw's `state` folder, as a running gateway leaves it: the rows are only in the WAL. */
export function writeTrustRecord(state: string, root: string, files: Record<string, Written>): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-trust-'));
  const connection = new sqlite.Database(path.join(folder, 'db'));
  connection.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
    CREATE TABLE plugin_state_entries (plugin_id TEXT, namespace TEXT, entry_key TEXT, value_json TEXT);
    PRAGMA wal_checkpoint(TRUNCATE)`);
  const workspace = fs.realpathSync.native(root).replaceAll('\\', '/');
  const workspaceKey = sha256(process.platform === 'win32' ? workspace.toLowerCase() : workspace);
  for (const [relativePath, { text, originClass = 'agent' }] of Object.entries(files)) {
    const fileHash = sha256(text ?? fs.readFileSync(path.join(root, relativePath), 'utf8'));
    connection.run('INSERT INTO plugin_state_entries VALUES (?, ?, ?, ?)', [
      'core:memory-artifact-provenance',
      'workspace-files',
      `${workspaceKey}:${sha256(relativePath)}`,
      JSON.stringify({ version: 1, workspaceKey, relativePath, fileHash, originClass }),
    ]);
  }
  const database = path.join(state, 'state', 'openclaw.sqlite');
  fs.mkdirSync(path.dirname(database), { recursive: true });
  for (const suffix of ['', '-wal']) fs.copyFileSync(path.join(folder, `db${suffix}`), database + suffix);
  connection.close();
  fs.rmSync(folder, { recursive: true });
  return database;
}

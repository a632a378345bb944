import { createHash } from 'node:crypto';
import path from 'node:path';
import { z } from 'zod';
import { causeOf } from '../disk/causes';
import { queryCopy, versionOf } from '../disk/sqlite';
import { namesIn, realFolderOf } from './folders';
import { readOpenClaw } from './openclaw';

/** The files that OpenClaw loads only while it trusts them. */
export const NEEDS_TRUST = /^(?:MEMORY|memory|(?:users\/[^/]+\/)?USER)\.md$/;
/** The files that are taken to be trusted when the record cannot be read, the index first. */
export const HELD_WHEN_UNKNOWN = ['MEMORY.md', 'USER.md'] as const;

const ROWS_OF_WORKSPACE = `SELECT value_json FROM plugin_state_entries
  WHERE plugin_id = 'core:memory-artifact-provenance' AND namespace = 'workspace-files' AND entry_key LIKE ?`;

/** The schema is OpenClaw's private one. A row of another shape makes the whole record unreadable. */
const rowSchema = z.object({
  version: z.literal(1),
  relativePath: z.string(),
  fileHash: z.hash('sha256'),
  originClass: z.enum(['agent', 'untrusted']),
});
const resultSchema = z.array(z.object({ value_json: z.string() }));

/** What OpenClaw noted when its agent last wrote a file. */
export interface TrustRow {
  path: string;
  hash: string;
  isTrusted: boolean;
}

export interface TrustRecord {
  rows: TrustRow[];
  /** An installation uses the root, but its record is missing or cannot be read. */
  isUnknown: boolean;
  /** Why a record that is there cannot be read. */
  problems: string[];
}

/** Each decision in a review asks again, and mostly nothing was written in between. */
const latest = new Map<string, { version: string; rows: TrustRow[] }>();

/** What the installations on this machine have recorded of a root, which is a real path. */
export function readTrustRecord(root: string): TrustRecord {
  const { states, workspaces } = readOpenClaw();
  const users = new Set(workspaces.filter(({ folder }) => realFolderOf(folder) === root).map(({ state }) => state));
  const names = namesIn(root);
  // A workspace may be named where Winnow cannot see it, such as in a service's variables. Its rows still give it away.
  const mayBeWorkspace = names.includes('memory') || names.includes('AGENTS.md');
  const record: TrustRecord = { rows: [], isUnknown: false, problems: [] };
  for (const state of mayBeWorkspace ? states : users) {
    const database = path.join(state, 'state', 'openclaw.sqlite');
    let rows: TrustRow[] | undefined;
    try {
      rows = rowsIn(database, root);
    } catch (error) {
      const isOdd = error instanceof z.ZodError || error instanceof SyntaxError;
      const cause = isOdd ? 'its rows are not of a form that Winnow knows' : causeOf(error);
      if (users.has(state)) record.problems.push(`${database} cannot be read (${cause}).`);
    }
    record.rows = record.rows.concat(rows ?? []);
    record.isUnknown ||= !rows && users.has(state);
  }
  return { ...record, rows: [...record.rows, ...rowsOfLinks(root, names, record.rows)] };
}

/** As OpenClaw hashes a file: its text as UTF-8, and a missing one as empty. */
export function trustHashOf(content: Uint8Array | null): string {
  return sha256(Buffer.from(content ?? []).toString());
}

function rowsIn(database: string, root: string): TrustRow[] | undefined {
  const version = versionOf(database);
  if (version === undefined) return undefined;
  const key = `${database}\0${root}`;
  const known = latest.get(key);
  if (known?.version === version) return known.rows;
  const workspace = root.replaceAll('\\', '/');
  const prefix = sha256(process.platform === 'win32' ? workspace.toLowerCase() : workspace);
  const rows = resultSchema
    .parse(queryCopy(database, ROWS_OF_WORKSPACE, [`${prefix}:%`]))
    .map((row) => rowSchema.parse(JSON.parse(row.value_json)))
    .map((row) => ({ path: row.relativePath, hash: row.fileHash, isTrusted: row.originClass === 'agent' }));
  latest.set(key, { version, rows });
  return rows;
}

/** OpenClaw records a linked file under its real name, while Winnow may write it through the link. */
function rowsOfLinks(root: string, names: string[], rows: TrustRow[]): TrustRow[] {
  return (rows.length ? names : []).flatMap((name) => {
    const real = realFolderOf(path.join(root, name));
    const target = real && path.relative(root, real).replaceAll('\\', '/');
    return target === name ? [] : rows.filter((row) => row.path === target).map((row) => ({ ...row, path: name }));
  });
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

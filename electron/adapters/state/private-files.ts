import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { WinnowError } from '@shared/errors';
import { causeOf, codeOf } from '../disk/causes';
import { makeFolders, syncFolder, whileBusy } from '../disk/portable';

/** Winnow's state holds copies of memory, secrets included, so only its owner may read it. */

const FORMAT = 1;
const envelope = z.object({ format: z.number(), data: z.unknown() });

export function makePrivateFolder(folder: string): void {
  makeFolders(folder, 0o700);
}

export function movePrivate(from: string, to: string): void {
  whileBusy(() => fs.renameSync(from, to));
  for (const folder of new Set([path.dirname(to), path.dirname(from)])) syncFolder(folder);
}

export function removePrivate(file: string): void {
  whileBusy(() => fs.rmSync(file, { force: true }));
}

export function writePrivate(file: string, content: Uint8Array | string): void {
  const sibling = `${file}.${process.pid}.tmp`;
  try {
    makePrivateFolder(path.dirname(file));
    fs.writeFileSync(sibling, content, { mode: 0o600, flush: true });
    movePrivate(sibling, file);
  } catch (error) {
    if (fs.existsSync(sibling)) fs.rmSync(sibling);
    throw new WinnowError(
      'failed',
      `Winnow cannot save its state to ${file}: ${causeOf(error)}. Mend that, or set WINNOW_HOME to another folder.`,
    );
  }
}

export function writeState(file: string, data: unknown): void {
  writePrivate(file, JSON.stringify({ format: FORMAT, data }));
}

/** Undefined when there is no such file. */
export function readState<T>(file: string, schema: z.ZodType<T>): T | undefined {
  try {
    const { format, data } = envelope.parse(JSON.parse(whileBusy(() => fs.readFileSync(file, 'utf8'))));
    if (format <= FORMAT) return schema.parse(data);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    const cause = codeOf(error) ? causeOf(error) : 'it is damaged';
    throw new WinnowError(
      'failed',
      `Winnow cannot read its state in ${file}: ${cause}. Restore the file, or move it away.`,
    );
  }
  throw new WinnowError('halted', `${file} was written by a newer Winnow. Upgrade Winnow to go on.`);
}

/** The names of a folder's state files, sorted, without `.json`. */
export function listState(folder: string): string[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.flatMap((name) => (name.endsWith('.json') ? name.slice(0, -'.json'.length) : [])).sort();
}

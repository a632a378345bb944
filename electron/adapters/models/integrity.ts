import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { ModelsStatus } from '@shared/models';
import { causeOf, codeOf } from '../disk/causes';
import { folderOf, type Model, type ModelFile } from './catalogue';

// Hashing a model takes seconds, so a note beside each file keeps its hash for as long as it is untouched.

const REMEDY = 'Run "winnow models install" to mend it.';

type Condition = Pick<ModelsStatus, 'state' | 'problem'>;

export function placesOf(folder: string, models: Model[]): { model: Model; file: ModelFile; place: string }[] {
  return models.flatMap((model) =>
    model.files.map((file) => ({ model, file, place: path.join(folderOf(folder, model), file.name) })),
  );
}

/** What can be told from sizes and notes alone. */
export function inspectModels(folder: string, models: Model[]): Condition {
  let state: Condition['state'] = 'ready';
  for (const { file, place } of placesOf(folder, models)) {
    try {
      const isSound = fs.statSync(place).size === file.bytes && (notedHash(place) ?? file.sha256) === file.sha256;
      if (!isSound) return { state: 'damaged', problem: `${place} is not the file that was published. ${REMEDY}` };
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) state = 'missing';
      else return { state: 'damaged', problem: `${place} cannot be read: ${causeOf(error)}.` };
    }
  }
  return { state };
}

/** Rejects unless every file is the published one: damaged weights would give wrong answers without failing. */
export async function verifyModels(folder: string, models: Model[]): Promise<void> {
  const { state, problem } = inspectModels(folder, models);
  if (state !== 'ready') throw new WinnowError('failed', problem ?? `No models are installed in ${folder}.`);
  for (const { file, place } of placesOf(folder, models)) {
    if (!notedHash(place) && !(await isIntact(place, file))) {
      throw new WinnowError('failed', `${place} is not the file that was published. ${REMEDY}`);
    }
  }
}

/** Reads the whole file, and notes what it found. */
export async function isIntact(place: string, file: ModelFile, signal?: AbortSignal): Promise<boolean> {
  if (sizeOf(place) !== file.bytes) return false;
  const sha256 = await hashOfFile(place, signal);
  noteHash(place, sha256);
  return sha256 === file.sha256;
}

export async function hashOfFile(place: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of fs.createReadStream(place, { highWaterMark: 1 << 20, signal }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}

export function sizeOf(place: string): number | undefined {
  return fs.statSync(place, { throwIfNoEntry: false })?.size;
}

export function noteHash(place: string, sha256: string): void {
  try {
    fs.writeFileSync(`${place}.checked`, `${versionOf(place)} ${sha256}`);
  } catch {
    // In a read-only folder, the file is simply hashed again next time.
  }
}

function notedHash(place: string): string | undefined {
  try {
    const [, version, sha256] = /^(\S+) ([\da-f]{64})$/.exec(fs.readFileSync(`${place}.checked`, 'utf8')) ?? [];
    return version === versionOf(place) ? sha256 : undefined;
  } catch {
    return undefined;
  }
}

function versionOf(place: string): string {
  const { size, mtimeMs } = fs.statSync(place);
  return `${size}@${mtimeMs}`;
}

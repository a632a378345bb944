import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { ModelsProgress } from '@shared/models';
import { causeOf } from '../disk/causes';
import { withLock } from '../state/lock';
import { bytesOf, folderOf, type Model, type ModelFile, urlOf } from './catalogue';
import { download, receive, type Transfer } from './download';
import { hashOfFile, isIntact, noteHash, placesOf } from './integrity';

const PROGRESS_STEPS = 500;

export interface InstallOptions {
  /** A folder to copy the models from, instead of downloading them. */
  from?: string;
  signal?: AbortSignal;
  onProgress?: (progress: ModelsProgress) => void;
}

/** A file gets its name only once it is whole and its checksum is right. */
export async function install(folder: string, models: Model[], options: InstallOptions = {}): Promise<void> {
  try {
    for (const model of models) fs.mkdirSync(folderOf(folder, model), { recursive: true });
    await withLock(path.join(folder, '.locks'), folder, () => installFiles(folder, models, options));
  } catch (error) {
    if (options.signal?.aborted) {
      throw new WinnowError('cancelled', 'The installation was cancelled. Installing again resumes it.');
    }
    if (error instanceof WinnowError) throw error;
    const remedy = 'Mend that, or set WINNOW_MODELS to another folder.';
    throw new WinnowError('failed', `The models cannot be installed in ${folder}: ${causeOf(error)}. ${remedy}`);
  }
}

async function installFiles(
  folder: string,
  models: Model[],
  { from, signal, onProgress }: InstallOptions,
): Promise<void> {
  const report = progressReporter(bytesOf(models.flatMap((model) => model.files)), onProgress);
  let finished = 0;
  for (const { model, file, place } of placesOf(folder, models)) {
    if (!(await isIntact(place, file, signal))) {
      const target = `${place}.part`;
      const transfer: Transfer = { target, bytes: file.bytes, signal, onBytes: (soFar) => report(finished + soFar) };
      const source = from === undefined ? urlOf(model, file) : findIn(path.resolve(from), model, file);
      await (from === undefined ? download(source, transfer) : receive(fs.createReadStream(source), 0, transfer));
      if ((await hashOfFile(target, signal)) !== file.sha256) {
        fs.rmSync(target);
        throw new WinnowError(
          'failed',
          `${source} was not installed: its checksum is not that of the published file. Try again, or use another source.`,
        );
      }
      fs.renameSync(target, place);
      noteHash(place, file.sha256);
    }
    finished += file.bytes;
    report(finished);
  }
}

/** The folder may be another Winnow's models, clones of the repositories, or the hub client's cache. */
function findIn(from: string, model: Model, file: ModelFile): string {
  const usual = path.join(folderOf(from, model), file.name);
  const cached = path.join(from, `models--${model.name.replace('/', '--')}`, 'snapshots', model.revision, file.name);
  const found = [usual, path.join(from, model.name, file.name), cached].find((place) => fs.existsSync(place));
  if (found) return found;
  throw new WinnowError(
    'usage',
    `${from} does not hold the models: ${usual} is missing. It comes from ${urlOf(model, file)}.`,
  );
}

function progressReporter(total: number, onProgress: InstallOptions['onProgress']): (done: number) => void {
  let lastStep = -1;
  return (done) => {
    const step = Math.floor((done / total) * PROGRESS_STEPS);
    if (step > lastStep) onProgress?.({ done, total });
    lastStep = Math.max(step, lastStep);
  };
}

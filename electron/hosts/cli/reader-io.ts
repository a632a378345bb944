import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { Due, Packet, ReadingProgress, ReadingResult, Submission } from '@shared/reading';
import { count } from '@shared/wording';
import { causeOf } from '../../adapters/disk/causes';
import { isWithin } from '../../adapters/disk/root-disk';
import { decode } from '../../engine/documents/encoding';
import { sizeOf } from '../../services/reading/reading';
import { type CommandContext, EXIT } from './context';

export function describeDue({ packets, bytes, tokens }: Due): string {
  return `${count(packets, 'packet')}, ${count(bytes, 'byte')}, about ${count(tokens, 'token')}`;
}

/** `shownBy` is the command that shows what was accepted. */
export function describeSubmission({ accepted, dropped }: Submission, shownBy: string): string {
  const next = accepted > 0 ? ` Nothing was written: "${shownBy}" shows them.` : '';
  return `${count(accepted, 'finding')} accepted.${next}\n${dropped.map(({ index, why }) => `  dropped ${index}: ${why}\n`).join('')}`;
}

export function refuseExportInto(roots: string[], folder: string): void {
  if (roots.some((root) => isWithin(root, folder)))
    throw new WinnowError('usage', `${folder} is inside the root, where reading never writes. Export elsewhere.`);
}

interface Exported extends Due {
  files: string[];
}

export function exportPackets(packets: Packet[], folder: string): Exported {
  const files = packets.map((_, index) => path.join(folder, `${String(index + 1).padStart(2, '0')}.md`));
  try {
    fs.mkdirSync(folder, { recursive: true });
    files.forEach((file, index) => fs.writeFileSync(file, packets[index]?.text ?? '', { mode: 0o600 }));
  } catch (error) {
    throw new WinnowError(
      'failed',
      `The packets cannot be saved in ${folder}: ${causeOf(error)}. Choose another place.`,
    );
  }
  return { ...sizeOf(packets), files };
}

/** `takenBy` is the command that takes the answers. */
export function describeExport(exported: Exported, folder: string, takenBy: string): string {
  return exported.files.length > 0
    ? `Wrote ${describeDue(exported)}, to ${folder}. Give each to a model, and its answer to "${takenBy} --submit".\n`
    : 'Nothing is due.\n';
}

/** Gives a file's text to `submit`; `-` is standard input. */
export async function submitFile(
  file: string,
  submit: (answer: string) => Promise<Submission> | Submission,
): Promise<Submission> {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file === '-' ? 0 : file);
  } catch (error) {
    throw new WinnowError('usage', `${file} cannot be read: ${causeOf(error)}.`);
  }
  const decoded = decode(bytes);
  try {
    return await submit('text' in decoded ? decoded.text : bytes.toString());
  } catch (error) {
    if (error instanceof WinnowError && error.code === 'usage')
      throw new WinnowError('usage', `${file} was not taken. ${error.message}`);
    throw error;
  }
}

export interface ReadingHooks {
  signal: AbortSignal;
  onProgress: (progress: ReadingProgress) => void;
}

/** Runs a reading that Ctrl+C stops, with its progress and its problems on stderr. */
export async function followReading(
  context: CommandContext,
  read: (hooks: ReadingHooks) => Promise<ReadingResult>,
): Promise<ReadingResult> {
  const { environment, terminal } = context;
  const stop = new AbortController();
  const onInterrupt = (): void => stop.abort();
  process.once('SIGINT', onInterrupt);
  const result = await read({
    signal: stop.signal,
    onProgress: ({ done, packets, accepted }) => {
      if (done > 0 && terminal.isInteractive)
        environment.notify(`${done} of ${packets} read, ${count(accepted, 'finding')}…`);
    },
  }).finally(() => process.off('SIGINT', onInterrupt));
  for (const problem of result.problems) environment.notify(problem);
  if (result.stopped || result.problems.length > 0) context.exitCode = EXIT.failed;
  return result;
}

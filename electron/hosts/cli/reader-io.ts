import { WinnowError } from '@shared/errors';
import type { Due, Exported, Origin, ReadingRequest, ReadingResult, Submission } from '@shared/reading';
import { count } from '@shared/wording';
import { type CommandContext, EXIT } from './context';

export function describeDue({ packets, bytes, tokens }: Due): string {
  return `${count(packets, 'packet')}, ${count(bytes, 'byte')}, about ${count(tokens, 'token')}`;
}

/** `shownBy` is the command that shows what was accepted. */
export function describeSubmission({ accepted, dropped }: Submission, shownBy: string): string {
  const next = accepted > 0 ? ` Nothing was written: "${shownBy}" shows them.` : '';
  return `${count(accepted, 'finding')} accepted.${next}\n${dropped.map(({ index, why }) => `  dropped ${index}: ${why}\n`).join('')}`;
}

/** `takenBy` is the command that takes the answers. */
export function describeExport(exported: Exported, folder: string, takenBy: string): string {
  return exported.files.length > 0
    ? `Wrote ${describeDue(exported)}, to ${folder}. Give each to a model, and its answer to "${takenBy} --submit".\n`
    : 'Nothing is due.\n';
}

/** Gives a file's text to `submit`; `-` is standard input. */
export async function submitFile(
  { api }: CommandContext,
  file: string,
  { now, tell }: ReadingRequest,
  submit: (params: { answer: string; locally: Origin }) => Promise<Submission>,
): Promise<Submission> {
  const answer = await api.readAnswerFile({ file });
  try {
    return await submit({ answer, locally: { by: 'a submitted answer', now, tell } });
  } catch (error) {
    if (error instanceof WinnowError && error.code === 'usage')
      throw new WinnowError('usage', `${file} was not taken. ${error.message}`);
    throw error;
  }
}

/** Runs a reading that Ctrl+C stops, with its progress and its problems on stderr. */
export async function followReading(
  context: CommandContext,
  read: () => Promise<ReadingResult>,
  stop: () => Promise<null>,
): Promise<ReadingResult> {
  const { notify, terminal } = context;
  context.onEvent = (event) => {
    if (event.type !== 'reading-progress' && event.type !== 'shared-reading-progress') return;
    const { done, packets, accepted } = event;
    if (done > 0 && terminal.isInteractive) notify(`${done} of ${packets} read, ${count(accepted, 'finding')}…`);
  };
  const onInterrupt = (): void => void stop();
  process.once('SIGINT', onInterrupt);
  const result = await read().finally(() => process.off('SIGINT', onInterrupt));
  for (const problem of result.problems) notify(problem);
  if (result.stopped || result.problems.length > 0) context.exitCode = EXIT.failed;
  return result;
}

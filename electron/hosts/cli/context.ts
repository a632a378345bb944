import type { WinnowApi, WinnowEvent } from '@shared/api';
import type { ErrorCode } from '@shared/errors';
import { guardWarning, outdatedWarning, type RunResult } from '@shared/runs';
import { colourSummary } from './colour';
import { inert, inertJson, type Terminal } from './terminal';

export const EXIT: Record<ErrorCode | 'done' | 'stale', number> = {
  done: 0,
  failed: 1,
  cancelled: 1,
  usage: 2,
  halted: 3,
  stale: 4,
};

/** What every command is given. */
export interface CommandContext {
  terminal: Terminal;
  /** The state folder, for a command that starts another host. */
  home: string;
  api: WinnowApi;
  /** Tells the person something, on stderr. */
  notify: (message: string) => void;
  /** Set by a command that shows its progress. */
  onEvent?: (event: WinnowEvent) => void;
  exitCode: number;
}

/** Prints a value as JSON, or in words. */
export function print(
  { terminal }: CommandContext,
  json: boolean | undefined,
  value: unknown,
  words: () => string,
): void {
  if (json) terminal.out(`${inertJson(value)}\n`);
  else terminal.out(terminal.showsColour ? colourSummary(inert(words())) : inert(words()));
}

export function finishRun(context: CommandContext, { handOver, ...result }: RunResult, json?: boolean): void {
  const { run, held, stale, failure, report } = result;
  const warnings = [...result.warnings, ...(handOver?.outdated ? [outdatedWarning(handOver.outdated)] : [])];
  const footer = [
    run ? `Recorded as run ${run}; "winnow undo" takes it back.` : 'Nothing was written.',
    held.length ? `Approved, but not written yet: ${held.join(', ')}` : '',
    stale.length ? `Changed on disk and left alone: ${stale.join(', ')}` : '',
  ];
  print(context, json, { ...result, warnings }, () => `${report}\n${footer.filter(Boolean).join('\n')}\n`);
  for (const message of [...warnings, ...(failure ? [failure] : [])]) context.notify(message);
  if (handOver) {
    context.notify(
      `${guardWarning(handOver.files)} Those changes were held. Hand them to the agent (from the app, or for a plan with "winnow diff --format apply-patch"), or write them anyway with --direct.`,
    );
  }
  if (failure) context.exitCode = EXIT.failed;
  else if (stale.length) context.exitCode = EXIT.stale;
}

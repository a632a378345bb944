import path from 'node:path';
import type { TimerRequest } from '@shared/calls/schedule';
import type { TimerKind } from '@shared/schedule';
import { openClawVariables } from '../../adapters/agents/openclaw';
import { withVariables } from '../../adapters/schedule/job-files';
import { type Timer, timerFor, usualTimerKind } from '../../adapters/schedule/timers';

/** A timer starts with a bare environment, so it is told where this process finds things. */
export function timerOf(home: string, { kind = usualTimerKind(), command }: TimerRequest): Timer & { kind: TimerKind } {
  const { WINNOW_MODELS: models, XDG_CACHE_HOME } = process.env;
  const variables = { WINNOW_HOME: home, WINNOW_MODELS: models && path.resolve(models), XDG_CACHE_HOME };
  return { ...timerFor(kind, withVariables(command, { ...variables, ...openClawVariables() })), kind };
}

import type { modelCalls } from '@shared/calls/models';
import type { Handlers } from '@shared/calls/types';
import type { ModelsStatus } from '@shared/models';
import { installModels, modelsStatus } from './models';
import type { Host } from '../workspace/host';

/** A download reports every chunk, which is far more often than a bar can move. */
const PROGRESS_STEPS = 400;

export function modelHandlers({ emit }: Host): Handlers<typeof modelCalls> {
  let running: { controller: AbortController; done: Promise<ModelsStatus> } | undefined;
  const start = (from?: string): NonNullable<typeof running> => {
    const controller = new AbortController();
    let shown = -1;
    const done = installModels({
      from,
      signal: controller.signal,
      onProgress: (progress) => {
        const step = Math.floor((PROGRESS_STEPS * progress.done) / progress.total);
        if (step !== shown) emit({ type: 'models-progress', ...progress });
        shown = step;
      },
    });
    return { controller, done: done.finally(() => (running = undefined)) };
  };
  return {
    modelsStatus: () => Promise.resolve(modelsStatus()),
    installModels: ({ from }) => (running ??= start(from)).done,
    cancelInstall: () => {
      running?.controller.abort();
      return Promise.resolve(null);
    },
  };
}

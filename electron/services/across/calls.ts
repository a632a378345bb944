import type { acrossCalls } from '@shared/calls/across';
import type { Handlers } from '@shared/calls/types';
import { WinnowError } from '@shared/errors';
import { compareAgents, dismissDisagreement } from './compare';
import { previewSettlement, settleDisagreement } from './settle';
import { rememberConsent, sharedReadingStatus, sharedSource } from './shared-reading';
import { readDue } from '../reading/read';
import { duePackets, submitAnswer } from '../reading/reading';
import type { Host } from '../workspace/host';
import { PASTED } from '../reading/submissions';

const later = <T>(work: () => T): Promise<T> => Promise.resolve().then(work);

export function acrossHandlers({
  environment,
  emit,
}: Pick<Host, 'environment' | 'emit'>): Handlers<typeof acrossCalls> {
  let running: AbortController | undefined;
  return {
    compareAgents: () => compareAgents(environment),
    previewSettlement: ({ id, corrections }) => previewSettlement(environment, id, corrections),
    settleDisagreement: ({ id, corrections, direct }) => settleDisagreement(environment, id, corrections, direct),
    dismissDisagreement: ({ id, dismissed }) =>
      later(() => {
        dismissDisagreement(environment.home, id, dismissed);
        return null;
      }),
    sharedReadingStatus: ({ share, ...request }) => later(() => sharedReadingStatus(environment, share, request)),
    readShared: async ({ share, ...request }) => {
      if (running) throw new WinnowError('usage', 'The agents are being compared already.');
      const source = sharedSource(environment, share);
      rememberConsent(environment.home, share);
      const { signal } = (running = new AbortController());
      try {
        return await readDue(source, request, {
          signal,
          onProgress: (progress) => emit({ type: 'shared-reading-progress', ...progress }),
        });
      } finally {
        running = undefined;
      }
    },
    stopSharedReading: () => {
      running?.abort();
      return Promise.resolve(null);
    },
    sharedPackets: ({ share, ...request }) => later(() => duePackets(sharedSource(environment, share), request)),
    submitSharedAnswer: ({ answer }) => later(() => submitAnswer(sharedSource(environment), answer, { by: PASTED })),
  };
}

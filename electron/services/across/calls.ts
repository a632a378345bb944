import type { acrossCalls } from '@shared/calls/across';
import type { Handlers } from '@shared/calls/types';
import { WinnowError } from '@shared/errors';
import { exportPackets, refuseExportInto } from '../reading/packet-files';
import { listAgents } from '../roots/agents';
import { compareAgents, comparedRoots, dismissDisagreement } from './compare';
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
  const checkExportFolder = (folder: string): null => {
    const roots = listAgents(environment.home).roots.map(({ root }) => root);
    refuseExportInto(roots, folder);
    return null;
  };
  return {
    compareAgents: ({ locally }) => compareAgents(environment, locally?.among),
    previewSettlement: ({ id, corrections, locally }) =>
      previewSettlement(environment, id, corrections, locally?.among),
    settleDisagreement: ({ id, corrections, direct, locally }) =>
      settleDisagreement(environment, id, corrections, direct, locally?.among),
    dismissDisagreement: ({ id, dismissed }) =>
      later(() => {
        dismissDisagreement(environment.home, id, dismissed);
        return null;
      }),
    sharedReadingStatus: ({ share, locally, ...request }) =>
      later(() => sharedReadingStatus(environment, share, { ...request, ...locally })),
    readShared: async ({ share, locally, ...request }) => {
      if (running) throw new WinnowError('usage', 'The agents are being compared already.');
      const source = sharedSource(environment, share);
      rememberConsent(environment.home, share);
      const { signal } = (running = new AbortController());
      try {
        return await readDue(
          source,
          { ...request, ...locally },
          {
            signal,
            onProgress: (progress) => emit({ type: 'shared-reading-progress', ...progress }),
          },
        );
      } finally {
        running = undefined;
      }
    },
    stopSharedReading: () => {
      running?.abort();
      return Promise.resolve(null);
    },
    sharedPackets: ({ share, ...request }) => later(() => duePackets(sharedSource(environment, share), request)),
    submitSharedAnswer: ({ answer, locally }) =>
      later(() => submitAnswer(sharedSource(environment), answer, locally ?? { by: PASTED })),
    comparedRoots: () => later(() => comparedRoots(environment.home)),
    checkExportFolder: ({ folder }) => later(() => checkExportFolder(folder)),
    exportSharedPackets: ({ share, folder, ...request }) =>
      later(() => {
        checkExportFolder(folder);
        return exportPackets(duePackets(sharedSource(environment, share), request), folder);
      }),
  };
}

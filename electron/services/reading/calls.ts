import type { readingCalls } from '@shared/calls/reading';
import type { Handlers } from '@shared/calls/types';
import { WinnowError } from '@shared/errors';
import { readProject } from '../scan/project';
import { exportPackets, readAnswerFile, refuseExportInto } from './packet-files';
import { readDue } from './read';
import { readerSummary } from './reader';
import { duePackets, readingStatus, submitAnswer } from './reading';
import { openWorkspace } from '../workspace/open';
import type { Host } from '../workspace/host';
import { PASTED } from './submissions';

export function readingHandlers({ environment, emit }: Host): Handlers<typeof readingCalls> {
  const running = new Map<string, AbortController>();
  return {
    reader: () => Promise.resolve(readerSummary(environment.home)),
    readingStatus: async ({ root, locally, ...request }) =>
      readingStatus(await openWorkspace(root, environment), { ...request, ...locally }),
    read: async ({ root, locally, ...request }) => {
      if (running.has(root)) throw new WinnowError('usage', `${root} is being read already.`);
      const stop = new AbortController();
      running.set(root, stop);
      try {
        return await readDue(
          await openWorkspace(root, environment),
          { ...request, ...locally },
          {
            signal: stop.signal,
            onProgress: (progress) => {
              emit({ type: 'reading-progress', root, ...progress });
              if (progress.done > 0) emit({ type: 'root-changed', root });
            },
          },
        );
      } finally {
        running.delete(root);
      }
    },
    stopReading: ({ root }) => {
      running.get(root)?.abort();
      return Promise.resolve(null);
    },
    nextPacket: async ({ root, ...request }) => duePackets(await openWorkspace(root, environment), request)[0] ?? null,
    submitAnswer: async ({ root, answer, locally }) => {
      const submission = submitAnswer(await openWorkspace(root, environment), answer, locally ?? { by: PASTED });
      emit({ type: 'root-changed', root });
      return submission;
    },
    readProject: async ({ root }) => {
      await readProject(await openWorkspace(root, environment));
      return null;
    },
    exportPackets: async ({ root, folder, ...request }) => {
      const workspace = await openWorkspace(root, environment);
      refuseExportInto([workspace.root], folder);
      return exportPackets(duePackets(workspace, request), folder);
    },
    readAnswerFile: ({ file }) => Promise.resolve(file).then(readAnswerFile),
  };
}

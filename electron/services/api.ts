import type { WinnowApi, WinnowEvent } from '@shared/api';
import type { RootOverview } from '@shared/review';
import { rememberRoot } from '../adapters/state/recent-roots';
import { discoverRoots } from './discover';
import { summarise } from './history';
import { modelsApi } from './models-api';
import { ReviewSession } from './review-session';
import { copySample, SAMPLES } from './samples';
import { openWorkspace } from './workspace';

export interface ApiOptions {
  home: string;
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
}

/** The one API behind every host that keeps a review open. */
export function createApi({ home, samples, emit }: ApiOptions): WinnowApi {
  const sessions = new Map<string, ReviewSession>();
  const notify = (message: string): void => {
    emit({ type: 'notice', message });
  };
  const sessionOf = async (root: string): Promise<ReviewSession> => {
    const workspace = await openWorkspace(root, { home, notify });
    const session = sessions.get(workspace.root) ?? new ReviewSession(workspace);
    sessions.set(workspace.root, session);
    return session;
  };
  const open = async (root: string): Promise<RootOverview> => {
    const overview = await (await sessionOf(root)).overview();
    rememberRoot(home, overview.root);
    return overview;
  };

  return {
    ...modelsApi(emit),
    listSamples: () => Promise.resolve(SAMPLES),
    openSample: async ({ layout }) => open(copySample(samples, home, layout)),
    listRoots: () => Promise.resolve(discoverRoots(home)),
    openRoot: ({ root }) => open(root),
    scan: async ({ root, ...options }) =>
      (await sessionOf(root)).scan(options, (step, detail) => {
        emit({ type: 'progress', root, step, detail });
      }),
    cancelScan: async ({ root }) => {
      (await sessionOf(root)).cancelScan();
      return null;
    },
    decide: async ({ root, ...decisions }) => (await sessionOf(root)).decide(decisions),
    proposalDiff: async ({ root, id, reveal }) => (await sessionOf(root)).proposalDiff(id, reveal),
    answerDiff: async ({ root, id, answer, reveal }) => (await sessionOf(root)).answerDiff(id, answer, reveal),
    combinedDiff: async ({ root, reveal }) => (await sessionOf(root)).combinedDiff(reveal),
    apply: async ({ root, commit }) => (await sessionOf(root)).apply(commit),
    undo: async ({ root, ...request }) => (await sessionOf(root)).undo(request),
    history: async ({ root }) => summarise((await sessionOf(root)).workspace.state.runs()),
  };
}

import type { reviewCalls } from '@shared/calls/review';
import type { Handlers } from '@shared/calls/types';
import { summarise } from '../history/runs';
import { undo } from '../history/undo';
import type { PassListener } from '../scan/meanwhile';
import type { ReviewHost } from './host';
import { Watching } from './watching';

export function reviewHandlers(host: ReviewHost): Handlers<typeof reviewCalls> {
  const { emit, sessionOf } = host;
  const watching = new Watching(host);
  return {
    scan: async ({ root, meanwhile, ...options }) => {
      const listener: PassListener = {
        onBacklog: (backlog) => {
          emit({ type: 'models-backlog', root, backlog });
        },
        onReady: () => {
          emit({ type: 'root-changed', root });
        },
      };
      return (await sessionOf(root)).scan(
        options,
        (step, detail) => {
          emit({ type: 'progress', root, step, detail });
        },
        meanwhile ? listener : undefined,
      );
    },
    dream: async ({ root, ...request }) =>
      (await sessionOf(root)).dream(request, (step, detail) => {
        emit({ type: 'progress', root, step, detail });
      }),
    replan: async ({ root }) => (await sessionOf(root)).replan(),
    watch: async ({ root, viewer = '' }) => {
      await watching.set(viewer, root);
      return null;
    },
    unfinishedOptions: async ({ root }) => (await sessionOf(root)).queue.unfinishedOptions(),
    acknowledgeLost: async ({ root }) => {
      (await sessionOf(root)).queue.acknowledgeLost();
      return null;
    },
    cancelScan: async ({ root }) => {
      (await sessionOf(root)).cancelScan();
      return null;
    },
    decide: async ({ root, ...decisions }) => (await sessionOf(root)).decide(decisions),
    decideSince: async ({ root, since, ...decisions }) => {
      const session = await sessionOf(root);
      return session.revisions.updateSince(since, session.decide(decisions));
    },
    replanSince: async ({ root, since }) => {
      const session = await sessionOf(root);
      const review = await session.replan();
      return review && session.revisions.updateSince(since, review);
    },
    proposalDiff: async ({ root, id, reveal }) => (await sessionOf(root)).proposalDiff(id, reveal),
    answerDiff: async ({ root, id, answer, reveal }) => (await sessionOf(root)).answerDiff(id, answer, reveal),
    combinedDiff: async ({ root, reveal }) => (await sessionOf(root)).combinedDiff(reveal),
    apply: async ({ root, commit, seal, direct }) => (await sessionOf(root)).apply(commit, seal, direct),
    handOverAgain: async ({ root }) => (await sessionOf(root)).handOverAgain(),
    undo: async ({ root, ...request }) => {
      const session = await sessionOf(root);
      // A session that has not read the root cannot vouch that its own write is all that changed under the queue.
      return session.tree ? session.undo(request) : undo(session.workspace, request);
    },
    history: async ({ root }) => summarise((await sessionOf(root)).workspace.state.runs()),
  };
}

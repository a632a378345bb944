import type { reviewCalls } from '@shared/calls/review';
import type { Handlers } from '@shared/calls/types';
import { watchRoot } from '../../adapters/disk/watcher';
import { projectFolderOf } from '../../adapters/projects/locate';
import { watchHead } from '../../adapters/projects/watch';
import { recentRoots } from '../../adapters/state/recent-roots';
import { layoutOf } from '../detect';
import { summarise } from '../history';
import type { PassListener } from '../meanwhile';
import type { Host } from './host';
import { watchSubmissions } from './submissions';

export function reviewHandlers(host: Host): Handlers<typeof reviewCalls> {
  const { emit, sessionOf, environment } = host;
  let listening: (() => void)[] = [];
  let release: (() => Promise<void>) | undefined;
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
    replan: async ({ root }) => (await sessionOf(root)).replan(),
    watch: async ({ root }) => {
      // Nothing is awaited before `release` is set, so that calls in quick succession leave no watcher behind.
      const released = release?.();
      release = undefined;
      for (const stop of listening) stop();
      listening = [];
      if (root !== null) {
        listening = [...new Set([root, ...recentRoots(environment.home)])].map((each) => watchSubmissions(each, host));
        listening.push(watchHead(projectFolderOf(root), () => emit({ type: 'root-changed', root })));
        const layout = layoutOf(root);
        release = watchRoot(root, {
          enters: layout.enters?.bind(layout),
          onChange: () => {
            emit({ type: 'root-changed', root });
          },
          onProblem: (cause) => {
            const message = `${root} cannot be watched (${cause}). Apply still checks for changes before it writes.`;
            emit({ type: 'notice', message });
          },
        });
      }
      await released;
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
    proposalDiff: async ({ root, id, reveal }) => (await sessionOf(root)).proposalDiff(id, reveal),
    answerDiff: async ({ root, id, answer, reveal }) => (await sessionOf(root)).answerDiff(id, answer, reveal),
    combinedDiff: async ({ root, reveal }) => (await sessionOf(root)).combinedDiff(reveal),
    apply: async ({ root, commit, seal, direct }) => (await sessionOf(root)).apply(commit, seal, direct),
    handOverAgain: async ({ root }) => (await sessionOf(root)).handOverAgain(),
    undo: async ({ root, ...request }) => (await sessionOf(root)).undo(request),
    history: async ({ root }) => summarise((await sessionOf(root)).workspace.state.runs()),
  };
}

import type { reviewCalls } from '@shared/calls/review';
import type { Handlers } from '@shared/calls/types';
import { summarise } from '../history';
import type { Host } from './host';

export function reviewHandlers({ emit, sessionOf }: Host): Handlers<typeof reviewCalls> {
  return {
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

import type { Draft } from '../contract/draft';
import type { RuleContext } from '../contract/types';

/** A proposal that makes room, and what it moves. */
export interface Attempt<T> {
  draft: Draft;
  moved: T[];
}

/** A different identity for each move that is offered after a rejection. */
export function standInFor(identity: string[], rejections: number): string[] {
  return rejections === 0 ? identity : [...identity, `instead ${rejections}`];
}

/**
 * Yields the move that `attempt` makes of the candidates. While that is rejected, it tries again with the remaining
 * candidates. Returns the move that was not rejected.
 */
export function* withStandIns<T, A extends Attempt<T>>(
  context: RuleContext,
  candidates: T[],
  attempt: (candidates: T[]) => A | undefined,
): Generator<Draft, A | undefined> {
  let left = candidates;
  for (let rejections = 0; ; rejections++) {
    const made = attempt(left);
    if (!made?.moved.length) return undefined;
    const draft = { ...made.draft, identity: standInFor(made.draft.identity, rejections) };
    if (yield* offer(context, draft)) return made;
    const moved = new Set(made.moved);
    left = left.filter((each) => !moved.has(each));
  }
}

/**
 * Yields a move, and returns whether its room can be counted on. A rejected move stays listed, but reserves nothing.
 */
export function* offer(context: RuleContext, draft: Draft): Generator<Draft, boolean> {
  const isRejected = context.isRejected(draft);
  yield isRejected ? { ...draft, standsBy: true } : draft;
  return !isRejected;
}

import type { Draft } from '../contract/draft';
import type { RuleContext } from '../contract/types';

/** A proposal that makes room, and what it moves. */
export interface Attempt<T> {
  draft: Draft;
  moved: T[];
}

/** The identity of the move that stands in for `rejections` earlier ones. */
export function standInFor(identity: string[], rejections: number): string[] {
  return rejections === 0 ? identity : [...identity, `instead ${rejections}`];
}

/**
 * The move that `attempt` makes of the candidates and, for as long as that is rejected, the move of those that are left.
 * Returns the one that stands.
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

/** Returns whether the room that it makes can be counted on. A rejected move stays listed, and is in nothing's way. */
export function* offer(context: RuleContext, draft: Draft): Generator<Draft, boolean> {
  const isRejected = context.isRejected(draft);
  yield isRejected ? { ...draft, standsBy: true } : draft;
  return !isRejected;
}

import type { EditedText, ProposalResult } from '@shared/calls/editing';
import { create } from 'zustand';

/** An edit that is not saved yet. */
export interface Draft {
  /** What the person started from. It stays as it is while they type, whatever happens to the plan. */
  result: ProposalResult;
  reveal: boolean;
  /** By path. */
  typed: Map<string, string>;
}

/** By root and proposal, so that a look at another row loses nothing. */
export const useDrafts = create<Record<string, Draft | undefined>>(() => ({}));

export function editedTexts({ result, typed }: Draft): EditedText[] {
  return result.diffs.flatMap(({ pathAfter: path, after: shown }) => {
    const text = path === null ? undefined : typed.get(path);
    return path === null || shown === null || text === undefined ? [] : { path, shown, text };
  });
}

import type { Statement } from '../../documents/types';
import type { DuplicateGroup } from '../types';

/** Whether the fullest copy says it all as it stands. */
export function needsNoRewording({ fullest, wording }: DuplicateGroup): boolean {
  return wording === undefined || wording === fullest.statement.raw;
}

/** The ways to merge paraphrases, best first: the copy that stays, and what it then says. */
export function rewordingsOf({ fullest, wording, otherwise }: DuplicateGroup): { stays: Statement; wording: string }[] {
  const ways = [...(wording === undefined ? [] : [{ fullest, wording }]), ...(otherwise ? [otherwise] : [])];
  return ways.map((way) => ({ stays: way.fullest.statement, wording: way.wording }));
}

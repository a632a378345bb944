import { addTo, memoized } from '../../collections';
import type { Day } from '../../documents/types';
import { LONGEST_READ } from '../../text/tokens';
import { type Claim, exclude } from '../claims/claim';
import { termsOf } from '../claims/subjects';
import { framesOf } from '../contradictions/same-fact';
import { momentOf } from '../dating';
import type { ParsedEntry } from '../parsed-entries';
import { ENOUGH_SHARED, type Gist, gistOf, Gists } from './known';

/** Whether a later journal line gives one of a fact's claims another value, or tells of a change in most of its words. */
export function createOverturnCheck(entries: ParsedEntry[], today: Day): (entry: ParsedEntry, gist: Gist) => boolean {
  const moment = memoized((entry: ParsedEntry) => momentOf(entry, today));
  const frameOf = (entry: ParsedEntry, claim: Claim): string => framesOf({ ...entry, claim })[0] ?? '';
  const frames = new Map<string, { other: ParsedEntry; said: Claim }[]>();
  const changes = new Gists<{ other: ParsedEntry; gist: Gist }>();
  for (const other of entries) {
    for (const said of other.claims) if (!said.leans) addTo(frames, frameOf(other, said), { other, said });
    if (other.claims.some(({ isChange }) => isChange))
      changes.add({ other, gist: gistOf(other.statement.text.slice(0, LONGEST_READ)) });
  }
  return (entry, gist) => {
    const isLater = (other: ParsedEntry): boolean => moment(other) > moment(entry);
    const isOutdated = (claim: Claim): boolean =>
      frames.get(frameOf(entry, claim))?.some(({ other, said }) => exclude(claim, said) && isLater(other)) ?? false;
    const isAboutIt = ({ statement }: ParsedEntry): boolean =>
      gist.words.filter(({ norm }) => termsOf(statement).has(norm)).length >= ENOUGH_SHARED * gist.words.length;
    return entry.claims.some(isOutdated) || changes.near(gist).some(({ other }) => isLater(other) && isAboutIt(other));
  };
}

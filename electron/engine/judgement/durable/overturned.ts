import { addTo, memoized } from '../../collections';
import type { Day } from '../../documents/types';
import { LONGEST_READ } from '../../text/tokens';
import { type Claim, exclude } from '../claims/claim';
import { termsOf } from '../claims/subjects';
import { framesOf } from '../contradictions/same-fact';
import { momentOf } from '../dating';
import type { Reading } from '../readings';
import { ENOUGH_SHARED, type Gist, gistOf, Gists } from './known';

/** Whether a later journal line gives one of a fact's claims another value, or tells of a change in most of its words. */
export function createOverturnCheck(readings: Reading[], today: Day): (reading: Reading, gist: Gist) => boolean {
  const moment = memoized((reading: Reading) => momentOf(reading, today));
  const frameOf = (reading: Reading, claim: Claim): string => framesOf({ ...reading, claim })[0] ?? '';
  const frames = new Map<string, { other: Reading; said: Claim }[]>();
  const changes = new Gists<{ other: Reading; gist: Gist }>();
  for (const other of readings) {
    for (const said of other.claims) if (!said.leans) addTo(frames, frameOf(other, said), { other, said });
    if (other.claims.some(({ isChange }) => isChange))
      changes.add({ other, gist: gistOf(other.statement.text.slice(0, LONGEST_READ)) });
  }
  return (reading, gist) => {
    const isLater = (other: Reading): boolean => moment(other) > moment(reading);
    const isOutdated = (claim: Claim): boolean =>
      frames.get(frameOf(reading, claim))?.some(({ other, said }) => exclude(claim, said) && isLater(other)) ?? false;
    const isAboutIt = ({ statement }: Reading): boolean =>
      gist.words.filter(({ norm }) => termsOf(statement).has(norm)).length >= ENOUGH_SHARED * gist.words.length;
    return (
      reading.claims.some(isOutdated) || changes.near(gist).some(({ other }) => isLater(other) && isAboutIt(other))
    );
  };
}

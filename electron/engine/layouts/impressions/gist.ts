import type { Statement } from '../../documents/types';
import { clausesOf, isInPast } from '../../judgement/claims/clauses';
import { TermIndex } from '../../text/term-index';
import { isContent, LONGEST_READ, tokenize, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';

/** What an observation comes to, without the person's name and words such as "again". */
export interface Gist {
  /** Its whole text, but for case and the final stop. */
  plain: string;
  terms: Token[];
  /** Its negations, conditions and directions. Observations that differ in these are never alike. */
  stance: string;
  isEvent: boolean;
}

const RECURRENCE =
  /\b(?:(?:once |yet )?again|another|often|frequently|regularly|repeatedly|consistently|usually|always|as usual|today|yesterday|tonight)\b|又一?次?|再次|经常|常常|总是|今天|昨天/gi;
const DIMINISHING = /\b(?:rarely|seldom|hardly|barely|less|badly|poorly|reluctantly)\b|很少|不太|难得/gi;
/** Past tenses that have no "-ed" to be known by, and the particles that mark a finished act in Chinese. */
const PAST =
  /^\s*(?:became|began|bought|broke|brought|built|came|caught|chose|drew|drove|fell|felt|forgot|found|gave|got|held|kept|led|left|lent|lost|made|met|paid|ran|said|sang|sat|saw|sent|spent|spoke|stood|taught|threw|told|took|went|won|wore|wrote)\b|(?<![为除])了(?!解)/i;
const TURNING = new Set(['from', 'by', 'than', 'but', 'only', 'or', 'against', '但', '只', '比', '被']);
/** One word, or three characters, say too little to be recognised in other words. */
const LEAST_WEIGHT = 2;
/** Caps the comparisons, so that a file of very many similar lines does not take quadratic time. */
const MOST_CANDIDATES = 200;

export function gistOf(statement: Statement, name: string): Gist {
  const { text } = statement;
  const opensWithName = text.toLowerCase().startsWith(`${name.toLowerCase()} `);
  const said = text.slice(opensWithName ? name.length + 1 : 0).replace(RECURRENCE, ' ');
  const tokens = text.length > LONGEST_READ ? [] : tokenize(said.replace(DIMINISHING, ' not '));
  const isEvent = PAST.test(said) || clausesOf(statement, tokens, false).slice(0, 1).some(isInPast);
  const stance = tokens.flatMap(({ kind, norm, cue }, index) => {
    if (kind === 'negation') return `not ${tokens.slice(index).find(isContent)?.norm}`;
    if (cue.qualifier === 'additive' || cue.qualifier === 'episode') return [];
    return cue.state ?? cue.qualifier ?? (TURNING.has(norm) ? norm : []);
  });
  return {
    plain: text.toLowerCase().replace(/[.。!！]$/, ''),
    terms: tokens.filter(isContent),
    stance: stance.join(),
    isEvent,
  };
}

/** Whether `fuller` says all that `other` says, in the same order and sense. */
export function covers(fuller: Gist, other: Gist): boolean {
  if (fuller.plain === other.plain) return true;
  if (fuller.stance !== other.stance || totalWeight(other.terms) < LEAST_WEIGHT) return false;
  let found = 0;
  for (const { norm } of fuller.terms) if (norm === other.terms[found]?.norm) found++;
  return found === other.terms.length;
}

/**
 * Whether `fuller` is the same observation with some more detail. A word may be added but never exchanged, since no
 * list knows every opposite; nor may one be put in front, as in "refuses to lend gear".
 */
export function elaborates(fuller: Gist, other: Gist, share: number): boolean {
  return (
    covers(fuller, other) &&
    fuller.terms[0]?.norm === other.terms[0]?.norm &&
    totalWeight(other.terms) >= share * totalWeight(fuller.terms)
  );
}

/** Finds what may cover a gist without comparing it with everything. */
export class GistIndex<T extends { gist: Gist }> {
  private readonly byPlain = new Map<string, T>();
  private readonly byTerm = new TermIndex<T>();

  add(item: T): void {
    if (!this.byPlain.has(item.gist.plain)) this.byPlain.set(item.gist.plain, item);
    for (const { norm } of item.gist.terms) this.byTerm.addTerm(item, norm);
  }

  candidates({ plain, terms }: Gist): T[] {
    const same = this.byPlain.get(plain);
    const norms = terms.map(({ norm }) => norm);
    const [rarest = []] = this.byTerm.rarest(norms, 1);
    return [...(same ? [same] : []), ...rarest.slice(0, MOST_CANDIDATES)];
  }
}

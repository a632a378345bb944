import { isContent, type Claim } from '../../claims/claims';
import type { Reading } from '../../claims/readings';
import { settingOf } from '../../claims/subjects';
import type { Token } from '../../../text/tokens';
import { EXCLUSIVE, PERMITS } from '../../../text/lexicon';
import { eitherWay, pairFeatures } from '../../learned/pair-features';
import type { Features } from '../../learned/trees';
import { compare, type Clash } from '../compare';
import { doubtsAbout } from '../evidence/doubts';
import { coverage, hasTopic, knows, rarityOf, sumsUp } from '../evidence/views';
import { casesBetween, clashOf, supportFor, total } from '../evidence/weigh';
import { denial } from '../frames';
import { stateOf } from '../state-rules';
import type { Near } from './nearest';

/** A pair as the model sees it, and what its row would say. */
export interface Suspicion {
  features: Features;
  clash: Clash;
  /** Something definite is opposed, and nothing marks the two as different cases. */
  plain: boolean;
}

/** The weight of a pair in which nothing was found to be opposed. */
const UNOPPOSED = -4;
/** Doubts that mark two cases or two occasions, once they weigh this much. */
const OTHER_CASE = ['condition', 'unreal', 'pattern', 'series', 'added', 'field', 'contrast', 'passing'];
const GRAVE = 0.7;

function isChange({ qualifiers, former }: Claim): boolean {
  return qualifiers.has('change') || former.length > 0;
}

/** The clause that has most both in common with the other statement and of its own. */
function contestedClaim(reading: Reading, other: Reading): Claim | undefined {
  const contest = ({ key, body }: Claim): number => {
    const words = [...key, ...body].filter(isContent);
    const shared = words.reduce((sum, word) => sum + (knows(other, word) ? rarityOf(word, reading) : 0), 0);
    return words.every((word) => knows(other, word)) ? 0 : shared + 0.1;
  };
  return reading.claims.reduce<Claim | undefined>(
    (best, claim) => (best && contest(best) >= contest(claim) ? best : claim),
    undefined,
  );
}

function ownValues({ claims }: Reading, other: Reading): Token[] {
  return claims.flatMap(({ values }) => values).filter(({ norm }) => !other.norms.has(norm));
}

function rivalValues(own: Reading, other: Reading): Token[] {
  const others = ownValues(other, own);
  return ownValues(own, other).filter(({ value }) => others.some((it) => it.value?.dimension === value?.dimension));
}

function sideOf(own: Reading, claim: Claim, other: Reading, facing: Claim): Features {
  const says = (state: string): number => Number(own.claims.some((each) => stateOf(each) === state));
  return {
    clauseCovered: coverage(claim.terms, other),
    clauseShared: claim.terms.filter((term) => hasTopic(facing.terms, term)).length,
    clauseOwn: claim.terms.filter((term) => !knows(other, term)).length,
    clauseNames: claim.body.filter((token) => token.name && !knows(other, token)).length,
    clauseValues: claim.values.filter((token) => !knows(other, token)).length,
    clauseDenies: Number(Boolean(denial(claim))),
    clauseChanges: Number(isChange(claim)),
    clausePresent: Number(claim.tense === 'present'),
    rivalValues: rivalValues(own, other).length,
    rivalsInClause: rivalValues(own, other).filter((token) => claim.values.includes(token)).length,
    formerKnown: Number(own.claims.some(({ former }) => former.some((token) => other.norms.has(token.norm)))),
    laterChange: Number(own.claims.some(isChange) && !other.claims.some(isChange) && own.id > other.id),
    event: Number(own.claims.some(({ tense }) => tense !== 'present')),
    task: Number(own.entry.statement.checked !== undefined),
    copula: Number(claim.body.some(({ kind }) => kind === 'copula' || kind === 'becomes')),
    denies: Number(Boolean(denial(claim)) && !other.claims.some(denial)),
    changeCovered: isChange(claim) ? coverage(facing.terms, own) : 0,
    changeOwn: isChange(claim) ? 1 + claim.terms.filter((term) => !knows(other, term)).length : 0,
    exclusive: Number(own.tokens.some(({ norm }) => EXCLUSIVE.has(norm))),
    permits: Number(own.tokens.some(({ norm }) => PERMITS.has(norm))),
    open: says('open'),
    done: says('done'),
    off: says('off'),
    description: Number(own.entry.statement.kind === 'description'),
    identity: Number(own.context.file.role === 'identity'),
  };
}

/** What speaks for and against a conflict between two statements, unless nothing at all hints at one. */
export function suspicionOf({ a, b, likeness, ranks, rivals }: Near): Suspicion | null {
  const [ofA, ofB] = [contestedClaim(a, b), contestedClaim(b, a)];
  if (!ofA || !ofB) return null;
  const outcome = compare(a, b);
  const ruled = outcome === 'agree' ? null : outcome;
  const [strongest] = casesBetween(a, b, 0)
    .map((found) => {
      const [support, doubts] = [supportFor(found), doubtsAbout(found)];
      return { found, support, doubts, weight: total(support) - total(doubts) };
    })
    .sort((x, y) => y.weight - x.weight);
  const hinted =
    [ofA, ofB].some(isChange) ||
    Boolean(denial(ofA)) !== Boolean(denial(ofB)) ||
    rivalValues(a, b).length > 0 ||
    sumsUp(a, b) ||
    sumsUp(b, a);
  if (!ruled && !strongest && !hinted) return null;
  const features: Features = Object.assign(
    pairFeatures(a, b),
    eitherWay(
      { ...sideOf(a, ofA, b, ofB), rank: ranks[0], margin: likeness - rivals[0] },
      { ...sideOf(b, ofB, a, ofA), rank: ranks[1], margin: likeness - rivals[1] },
    ),
    {
      likeness,
      agree: Number(outcome === 'agree'),
      linedUp: ruled && ruled.weight === undefined ? (ruled.difference.confidence === 'likely' ? 2 : 1) : 0,
      weight: Math.max(strongest?.weight ?? UNOPPOSED, UNOPPOSED),
    },
  );
  if (strongest) {
    const { found, support, doubts } = strongest;
    Object.assign(features, { support: total(support), doubt: total(doubts), [`${found.opposition.kind}Kind`]: 1 });
    for (const [name, value] of Object.entries(support)) features[`${name}Support`] = value;
    for (const [name, value] of Object.entries(doubts)) features[`${name}Doubt`] = value;
  }
  const clash = ruled ?? (strongest && clashOf(a, b, strongest.found, Math.min(strongest.weight, 0)));
  const quoted = ({ key, body }: Claim): Token[] => (body.length > 0 ? body : key);
  const difference = { kind: 'replaced', a: quoted(ofA), b: quoted(ofB), confidence: 'possible' } as const;
  const otherCase = OTHER_CASE.some((doubt) => (strongest?.doubts[doubt] ?? 0) >= GRAVE) || settingOf(a, b) === 'rival';
  return { features, clash: clash ?? { a, b, difference, key: [] }, plain: clash !== undefined && !otherCase };
}

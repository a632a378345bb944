import { isContent, type Claim } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import type { Token } from '../claims/tokens';
import { denial, has, type Difference } from '../conflicts/frames';
import { MANY_VALUED } from '../language/lexicon';

/**
 * One clause of a statement, rewritten to agree with another statement. A small classifier calls any two unlike
 * sentences contradictory, but seldom sees entailment where there is none. If the other statement entails the
 * rewritten clause, the two are about one thing, and differ in just what was rewritten.
 */
export interface Probe {
  kind: Difference['kind'];
  text: string;
  /** What was taken out of the clause, and what the other statement says in its place. */
  own: Token[];
  other: Token[];
}

const MOST_PROBES = 3;
const AFFIRMED: Record<string, string> = {
  nobody: 'somebody',
  nothing: 'something',
  none: 'some',
  cannot: 'can',
  "can't": 'can',
  "won't": 'will',
  without: 'with',
};

function passage({ entry }: Reading, tokens: Token[]): string {
  return entry.statement.text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

/** The clause after its key, with `replacement` in the place of some of its tokens. */
function rewritten(reading: Reading, claim: Claim, out: Token[], replacement: string): string {
  const { text, table } = reading.entry.statement;
  const before = text.slice(claim.body[0]?.start, out[0]?.start);
  const after = text.slice(out.at(-1)?.end, claim.body.at(-1)?.end);
  const key = table ? claim.key.map((token) => token.text).join(' ') : passage(reading, claim.key);
  return `${key && `${key}: `}${before}${replacement}${after}`.replace(/ +/g, ' ').trim();
}

function sharesTerms(claim: Claim, other: Reading): number {
  return claim.terms.filter(({ norm }) => mentions(other, norm)).length;
}

/** The runs of names in a clause that the other statement does not know. One that opens a sentence is its subject. */
function ownNames({ body, key, lead }: Claim, other: Reading): Token[][] {
  const runs: Token[][] = [];
  for (const [at, token] of body.entries()) {
    if (!token.name || !isContent(token)) continue;
    if (body[at - 1]?.name) runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  const subject = key.length + lead.length === 0 ? body.find(isContent) : undefined;
  return runs.filter((run) => run[0] !== subject && !run.some(({ norm }) => mentions(other, norm)));
}

function* contrasts(reading: Reading, claim: Claim, other: Reading, rival: Claim): Generator<Probe> {
  const swap = (kind: Probe['kind'], own: Token[], others: Token[]): Probe => ({
    kind,
    text: rewritten(reading, claim, own, passage(other, others)),
    own,
    other: others,
  });
  for (const own of claim.values.filter((token) => !other.claims.some(({ values }) => has(values, token)))) {
    for (const value of rival.values)
      if (value.value?.dimension === own.value?.dimension && !reading.norms.has(value.norm))
        yield swap('value', [own], [value]);
  }
  const { negation, state } = claim;
  if (negation && !rival.negation && claim.terms.length > 1 && sharesTerms(claim, other) > 0) {
    const word = negation.text.toLowerCase().replace('’', "'");
    const affirmed = AFFIRMED[word] ?? (word.endsWith("n't") ? word.slice(0, -3) : '');
    yield { kind: 'polarity', text: rewritten(reading, claim, [negation], affirmed), own: [negation], other: [] };
  }
  if (state && rival.state && state.is !== rival.state.is && !negation && !rival.negation)
    yield swap('state', [state.token], [rival.state.token]);
  if (denial(claim) || denial(rival) || claim.terms.some(({ norm, name }) => !name && MANY_VALUED.has(norm))) return;
  for (const own of ownNames(claim, other))
    for (const name of ownNames({ ...rival, lead: rival.body }, reading)) yield swap('name', own, name);
}

/** The most promising ways to make `reading` agree with `other`. */
export function probesOf(reading: Reading, other: Reading): Probe[] {
  const ranked = reading.claims.flatMap((claim) =>
    other.claims.flatMap((rival) => {
      // Cut from what it leans on, a later clause is entailed by all sorts of things.
      if (sharesTerms(claim, other) === 0 && claim !== reading.claims[0]) return [];
      const shared = sharesTerms(claim, other) + claim.terms.filter((term) => has(rival.terms, term)).length;
      return [...contrasts(reading, claim, other, rival)]
        .filter(({ own }) => claim.terms.some((term) => !own.includes(term)))
        .map((probe) => ({ probe, promise: shared + Number(probe.kind !== 'name') }));
    }),
  );
  const best = new Map<string, Probe>();
  for (const { probe } of ranked.sort((x, y) => y.promise - x.promise))
    if (best.size < MOST_PROBES && !best.has(probe.text)) best.set(probe.text, probe);
  return [...best.values()];
}

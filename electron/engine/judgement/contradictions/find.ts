import { claim as take, groupBy } from '../../collections';
import type { Day } from '../../documents/types';
import type { ParsedCorpus } from '../parsed-entries';
import type { Contradiction } from '../types';
import { type Contest, contestsIn, type FiledClaim, filedIn } from './contests';
import { contradictionOf } from './explain';
import { factsOf, MOST_LIKELY_SIDES, sidesOf, united, withLatestWord } from './facts';
import type { Claimed, ContestedFact } from './same-fact';
import { restored, stored, type StoredContradiction } from './stored';
import { outdatedSummaries } from './summaries';

/** A fact with values that exclude each other. Of two that rest on one clause, only that of the lower rank is listed. */
interface Ruling {
  rank: number;
  clauses: string[];
  contradiction?: StoredContradiction;
}

/** A clause can be read as a figure and as a name, and the figure goes first. */
const RANKS = { likely: 0, summary: 2, possible: 3 };

function rulingOn(fact: ContestedFact, rank: number, today: Day): Ruling | [] {
  const sides = sidesOf(fact);
  if (sides.length < 2) return [];
  const clauses = sides
    .flat()
    .map(({ file, statement, claim }) => `${file.path}:${statement.start}:${claim.clause.start}`);
  const confidence = sides.length > MOST_LIKELY_SIDES ? 'possible' : fact.confidence;
  const contradiction = contradictionOf({ ...fact, confidence }, sides, today);
  return { rank, clauses, contradiction: contradiction && stored(contradiction) };
}

function rulingsOnContests(parsed: ParsedCorpus, contests: Contest[]): Ruling[] {
  const { cache, today } = parsed.corpus;
  const basis = contests.flatMap(({ frame, claims }) => [
    frame,
    ...claims.map(({ file, filed: [index, claim] }) => `${parsed.basisOf(file)} ${index} ${claim}`),
  ]);
  return cache.get(['contests', today, basis.join('\n')], () => {
    const frames = contests.map(({ frame, claims }) => ({
      frame,
      claims: claims.flatMap((each) => claimedAt(parsed, each)),
    }));
    return (['likely', 'possible'] as const).flatMap((least) => {
      const facts = frames.flatMap(({ frame, claims }) => factsOf(frame, claims, least));
      return united(facts.filter(({ claims }) => claims.length > 1))
        .map((fact) => withLatestWord(fact, today))
        .flatMap((fact) => rulingOn(fact, RANKS[least] + Number(fact.claims[0]?.claim.type !== 'figure'), today));
    });
  });
}

function claimedAt(parsed: ParsedCorpus, { file, filed: [index, at] }: FiledClaim): Claimed | [] {
  const entry = parsed.entry(file, index);
  const claim = entry?.claims[at];
  return entry && claim ? { ...entry, claim } : [];
}

function rulingsOnSummaries(parsed: ParsedCorpus): Ruling[] {
  const { cache, today, files } = parsed.corpus;
  const all = files.flatMap((file) => filedIn(parsed, file).summaries.map(([index, of]) => ({ file, index, of })));
  return [...groupBy(all, ({ of }) => parsed.file(of))].flatMap(([summed, summaries]) => {
    const basis = summaries.flatMap(({ file, index }) => [parsed.basisOf(file), index]);
    return cache.get(['summaries', today, parsed.basisOf(summed), ...basis], () => {
      const lines = summaries.flatMap(({ file, index }) => parsed.entry(file, index) ?? []);
      const fact = outdatedSummaries(summed, parsed.entriesIn(summed), lines);
      return fact ? [rulingOn(fact, RANKS.summary, today)].flat() : [];
    });
  });
}

/** One for each fact that is given values which exclude each other, the likely ones first. */
export function findContradictions(parsed: ParsedCorpus): Contradiction[] {
  const listed = new Set<string>();
  return [...contestsIn(parsed).flatMap((group) => rulingsOnContests(parsed, group)), ...rulingsOnSummaries(parsed)]
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ clauses, contradiction }) =>
      take(listed, clauses) && contradiction ? restored(contradiction, parsed) : [],
    )
    .sort(byPlace);
}

function byPlace(x: Contradiction, y: Contradiction): number {
  const [a, b] = [x.sides[0].entry, y.sides[0].entry];
  return (
    x.confidence.localeCompare(y.confidence) ||
    Number(b.file.role === 'index') - Number(a.file.role === 'index') ||
    a.file.path.localeCompare(b.file.path) ||
    a.statement.start - b.statement.start
  );
}

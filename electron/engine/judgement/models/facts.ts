import { plainText } from '../../documents/inline';
import { factCandidates, type FactCandidate } from '../durable/candidates';
import { selectFacts } from '../durable/facts';
import { unmatched } from '../duplicates/terms';
import type { Conflict, DurableFact, Entry } from '../types';
import type { Meaning } from './meanings';
import { cosine } from '../../text/neighbours';
import type { Study } from './study';
import { askAll, type Question } from './verdicts';
import WEIGHTS from './weights.json';

const LEAST_LIKENESS = 0.45;
const MOST_WITNESSES = 2;
const SURE = 0.9;
/** In the space of meanings, from the day's events to what stays true. */
const LASTING = Float32Array.from(WEIGHTS.durability.direction);
/** Between these, a meaning leans neither way. */
const UNDECIDED = { from: -0.35, to: 0.05 };
const POINTS_PER_LEAN = 3;
/** About one plain cue word, so that a meaning never overrules what the wording makes clear. */
const MOST_POINTS = 1.25;

function withMeaning(candidate: FactCandidate, { meanings }: Study): FactCandidate {
  const vector = meanings.get(candidate.reading)?.vector;
  if (!vector) return candidate;
  const lean = cosine(vector, LASTING) + WEIGHTS.durability.bias;
  const points = (Math.max(0, lean - UNDECIDED.to) + Math.min(0, lean - UNDECIDED.from)) * POINTS_PER_LEAN;
  return { ...candidate, score: candidate.score + Math.max(-MOST_POINTS, Math.min(MOST_POINTS, points)) };
}

/** For each journal line, the long-term statements that may say it already: close, and lacking none of its particulars. */
function witnessesOf(lines: Set<Entry>, { matches }: Study): Map<Entry, Meaning[]> {
  const witnesses = new Map<Entry, Meaning[]>();
  for (const { a, b, likeness } of matches) {
    const [stored, line] = a.reading.longTerm ? [a, b] : [b, a];
    if (likeness < LEAST_LIKENESS || !lines.has(line.reading.entry) || !stored.english || !line.english) continue;
    if (line.partial || unmatched(line.reading, stored.reading).some(({ role }) => role === 'value')) continue;
    const known = witnesses.get(line.reading.entry) ?? [];
    if (known.length < MOST_WITNESSES) witnesses.set(line.reading.entry, [...known, stored]);
  }
  return witnesses;
}

/** The facts by wording and by meaning, without those that long-term memory entails. */
export async function factsIn(study: Study, conflicts: Conflict[]): Promise<DurableFact[]> {
  const { corpus, readings, inference, signal } = study;
  const candidates = factCandidates(readings, corpus.today).map((candidate) => withMeaning(candidate, study));
  const facts = selectFacts(candidates, corpus, readings, conflicts);
  const witnesses = witnessesOf(new Set(facts.flatMap(({ entries }) => entries.slice(0, 1))), study);
  const questionsOf = ({ entries: [line], text }: DurableFact): Question[] =>
    ((line && witnesses.get(line)) ?? []).map(({ full }) => [full, plainText(text)]);
  const verdictOf = await askAll(facts.flatMap(questionsOf), inference, signal);
  return facts.filter((fact) => !questionsOf(fact).some((question) => verdictOf(question).entailment >= SURE));
}

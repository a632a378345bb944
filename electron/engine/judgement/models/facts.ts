import { plainText } from '../../documents/inline';
import { factCandidates } from '../durable/candidates';
import { selectFacts } from '../durable/facts';
import { unmatched } from '../duplicates/terms';
import type { Conflict, DurableFact, Entry } from '../types';
import type { Meaning } from './meanings';
import type { Study } from './study';
import { askAll, type Question } from './verdicts';

const LEAST_LIKENESS = 0.55;
const MOST_WITNESSES = 2;
const SURE = 0.9;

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

/** The built-in facts, without those that long-term memory entails. */
export async function factsIn(study: Study, conflicts: Conflict[]): Promise<DurableFact[]> {
  const { corpus, readings, inference, signal } = study;
  const facts = selectFacts(factCandidates(readings, corpus.today), corpus, readings, conflicts);
  const witnesses = witnessesOf(new Set(facts.flatMap(({ entries }) => entries.slice(0, 1))), study);
  const questionsOf = ({ entries: [line], text }: DurableFact): Question[] =>
    ((line && witnesses.get(line)) ?? []).map(({ full }) => [full, plainText(text)]);
  const verdictOf = await askAll(facts.flatMap(questionsOf), inference, signal);
  return facts.filter((fact) => !questionsOf(fact).some((question) => verdictOf(question).entailment >= SURE));
}

import { parseNumber } from '@shared/numbers';
import { groupBy } from '../collections';
import { wordingOf } from '../documents/records';
import type { Day } from '../documents/types';
import { SIGNS } from '../text/signs';
import { isHistory } from '../judgement/types';
import { termCosine } from './space';
import { stated } from './standing';
import { SAME_MEANING } from './synapses';
import type { Edge, Memory, Near } from './types';

const RESTATING_TERMS = 0.6;
const FEWEST_TERMS = 2;
const UNKNOWN_NOVELTY = 0.5;
const OLDER_COMPARED = 3;

/** A journal line or an impression: something noted on one day. */
export function isDiary({ entry }: Memory): boolean {
  return isHistory(entry.file.role) || entry.statement.kind === 'record';
}

/** "All checks passed" recurs daily, and is no more important for it. */
function isRoutine(memory: Memory): boolean {
  const { text, terms } = memory;
  const isStamped = /^\W?\d\d?:\d\d\b/.test(text);
  return (
    isDiary(memory) && (isStamped || terms.size < FEWEST_TERMS || SIGNS.status.test(text) || SIGNS.chatter.test(text))
  );
}

/** For each memory, the dated notes nearby that say it again. One that contradicts it does not. */
export function echoesOf(memories: Memory[], near: Near[][], disagree: (a: Memory, b: Memory) => boolean): Memory[][] {
  return memories.map((memory) =>
    (near[memory.index] ?? [])
      .filter(({ other, cosine }) => {
        if (!other.created || !isDiary(other)) return false;
        const overlap = memory.vector ? termCosine(memory.terms, other.terms) : cosine;
        return (cosine > SAME_MEANING || overlap >= RESTATING_TERMS) && !disagree(memory, other);
      })
      .map(({ other }) => other),
  );
}

/**
 * How often each memory was used, not counting search hits. Exact copies are counted directly, since a neighbour search
 * would miss some.
 */
export function accessesOf(memories: Memory[], echoes: Memory[][]): number[] {
  const accesses = memories.map(() => 0);
  for (const copies of groupBy(memories, ({ entry, text }) => `${entry.file.scope}\0${text.toLowerCase()}`).values()) {
    const notes = [...copies.filter(isDiary), ...copies.flatMap(({ index }) => echoes[index] ?? [])];
    const days = new Set<Day | null>(notes.flatMap(({ created }) => created ?? []));
    for (const memory of copies) {
      const { record } = memory.entry.statement;
      const restated = days.size - Number(days.has(memory.created)) + (record ? wordingOf(record).seen - 1 : 0);
      const given = parseNumber(stated(memory.entry, 'access_count'));
      accesses[memory.index] = Math.max(0, given ?? (restated > 0 && isRoutine(memory) ? 0 : restated));
    }
  }
  return accesses;
}

/** From a long-term memory to the first note that said it, unless the memory is known to be older. */
export function distillations(memories: Memory[], echoes: Memory[][]): Edge[] {
  return memories.flatMap((memory): Edge[] => {
    if (isDiary(memory) || memory.entry.file.role === 'identity') return [];
    const [first] = (echoes[memory.index] ?? []).toSorted((a, b) => b.age - a.age);
    const isSource = first && (!memory.created || first.age >= memory.age);
    return isSource ? [{ a: memory.id, b: first.id, kind: 'distilled-from', strength: 1 }] : [];
  });
}

/** Its distance from its nearest older neighbours. `oldest` is the greatest age in the root. */
export function noveltyOf(memory: Memory, near: Near[], oldest: number): number {
  if (!memory.created || memory.age >= oldest) return UNKNOWN_NOVELTY;
  const older = near.filter(({ other }) => other.age > memory.age).slice(0, OLDER_COMPARED);
  // If none of the nearest is older, the older ones are at least as far as the last of them.
  const closeness = older.length
    ? older.reduce((sum, { cosine }) => sum + cosine, 0) / older.length
    : (near.at(-1)?.cosine ?? 0);
  return 1 - Math.max(0, closeness);
}

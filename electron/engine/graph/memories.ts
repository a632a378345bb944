import type { Place } from '@shared/plan';
import { daysBetween } from '../documents/dates';
import { dayField, listItems } from '../documents/fields';
import { fingerprint } from '../fingerprint';
import { datingOf } from '../judgement/dating';
import { type Entry, isHistory, type SourceFile } from '../judgement/types';
import { type Audit, corpusOf } from '../plan/audit';
import type { Situation } from '../contract/types';
import { decayResistanceOf, isObservation, priorityOf } from './standing';
import type { Memory } from './types';
import { Vocabulary } from './vocabulary';
import { wordsOf } from './words';

type Unit = [Entry, ...Entry[]];

export function isBlock(file: SourceFile, { layout }: Situation): boolean {
  return Boolean(layout.memoryPerFile && file.role === 'store' && file.document.frontMatter);
}

export function placeOf({ entry, entries }: Memory): Place {
  return { path: entry.file.path, line: entry.statement.line, endLine: (entries.at(-1) ?? entry).statement.endLine };
}

/** Line 0 is a whole file. */
export function touches({ path, line, endLine }: Place, memory: Memory): boolean {
  const own = placeOf(memory);
  return path === own.path && (line === 0 || (line <= own.endLine && endLine >= own.line));
}

function unitsIn(file: SourceFile, situation: Situation): Unit[] {
  const entries = file.document.statements
    .filter(({ struck, text }) => !struck && text.trim())
    // A journal's description says that it is a journal.
    .filter(({ kind }) => kind !== 'description' || !isHistory(file.role))
    .map((statement) => ({ file, statement }));
  if (!isBlock(file, situation)) return entries.map((entry) => [entry]);
  const [first, ...rest] = entries.filter(({ statement }) => statement.kind !== 'description');
  return first ? [[first, ...rest]] : [];
}

/** What a memory's own file says of it. */
export function describe(entries: Unit, situation: Situation): Omit<Memory, 'index' | 'masked' | 'terms' | 'entities'> {
  const { today } = situation;
  const [entry] = entries;
  const text = entries.map(({ statement }) => statement.text).join(' ');
  const dating = datingOf(entry, today);
  const created =
    dating?.reliable === false
      ? (dayField(entry.file.document, 'created', situation) ?? dating.day)
      : (dating?.day ?? null);
  return {
    entry,
    entries,
    text,
    created,
    id: fingerprint(entry.file.path, entry.statement.key),
    age: created ? Math.max(0, daysBetween(created, today)) : 0,
    priority: priorityOf(entry),
    decayResistance: decayResistanceOf(entry, text),
    isObservation: isObservation(entry),
  };
}

type Audited = Pick<Audit, 'situation' | 'mask'> & Partial<Pick<Audit, 'judgement'>>;

export function readMemories({ situation, judgement, mask }: Audited): { memories: Memory[]; vocabulary: Vocabulary } {
  const read = corpusOf(situation, {}).files.flatMap((file) => {
    if (file.isOutside) return [];
    const described = unitsIn(file, situation).map((unit) => describe(unit, situation));
    // One search for secrets in a whole file costs far less than one in each line.
    const whole = described.map(({ text }) => text).join('\n');
    const isClean = mask(whole) === whole;
    const tags = isBlock(file, situation) ? listItems(file.document, 'tags').map(mask) : [];
    return described.map((memory) => {
      const masked = isClean ? memory.text : mask(memory.text);
      // Terms end up in the names of clusters, so no part of a secret may become one.
      return { memory, masked, words: wordsOf([masked, ...tags].join(', ')) };
    });
  });
  const vocabulary = new Vocabulary(read.map(({ words }) => words));
  const copies = new Map<string, number>();
  const memories = read.map(({ memory, masked, words }, index) => {
    const copy = copies.get(memory.id) ?? 0;
    copies.set(memory.id, copy + 1);
    return Object.assign(memory, {
      index,
      masked,
      id: copy ? fingerprint(memory.id, String(copy)) : memory.id,
      terms: vocabulary.vectorOf(words),
      entities: vocabulary.entitiesIn(words),
      vector: judgement?.embeddings?.get(memory.entry.statement),
    });
  });
  return { memories, vocabulary };
}

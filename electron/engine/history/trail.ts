import type { TrailStep } from '@shared/history';
import type { ProposalKind, Quote } from '@shared/plan';
import { dayInName } from '../documents/dates';
import type { Statement } from '../documents/types';
import { LIKE_MEANING } from '../text/similarity';
import { tokenize } from '../text/tokens';
import type { Token } from '../text/types';
import type { Trace } from '../undo/trace';
import { Likeness, SAME_FACT } from './likeness';
import type { HistoryStep } from './steps';
import { quoteOf, type Versions } from './versions';

export interface RecordedChange {
  id: string;
  kind: ProposalKind;
  title: string;
  trace: Trace;
}

interface Sources {
  /** Oldest first. */
  steps: (HistoryStep & { changes?: RecordedChange[] })[];
  versions: Versions;
  /** Every statement of the root's journals. */
  journal: Quote[];
}

const KIND_OF_CHANGE: Partial<Record<ProposalKind, TrailStep['kind']>> = { merge: 'merged', correct: 'corrected' };
const FIGURE = /\d+/g;
const ACTORS = { outside: 'outside Winnow', apply: 'by a run', undo: 'by an undo', first: '' };

/** Follows a fact back through the steps that touched it, to the journal line that reads like it. Newest first. */
export function trailOf(fact: Quote, { steps, versions, journal }: Sources): TrailStep[] {
  const likeness = new Likeness();
  const trail: TrailStep[] = [];
  let followed = fact;
  for (const step of steps.toReversed()) {
    const found = stepOf(followed, step, versions, likeness);
    if (!found) continue;
    // Runs from before the first look may still tell more.
    if (trail.at(-1)?.kind === 'seen') trail.pop();
    trail.push(found.step);
    followed = found.earlier ?? followed;
    if (!found.earlier) break;
  }

  const wordings = [fact, ...trail.flatMap(({ from }) => from)].toReversed();
  const others = journal
    .filter(({ path }) => path !== fact.path)
    .sort((a, b) => (dayInName(a.path) ?? '').localeCompare(dayInName(b.path) ?? ''));
  const least = trail.at(-1)?.kind === 'distilled' ? LIKE_MEANING : SAME_FACT;
  for (const { text } of wordings) {
    const alike = others.filter((line) => likeness.between(text, line.text) >= least);
    const quote = likeness.closest(
      text,
      alike.filter((line) => !contradicts(line.text, text)),
      least,
    );
    if (!quote) continue;
    const title = quote.text === text ? 'Noted in the journal' : 'Noted in the journal, in like words';
    return [...trail, { kind: 'journal', at: dayInName(quote.path), title, quote, from: [] }];
  }
  return trail;
}

/** A line that denies a fact, or gives other figures, is not its source, however alike they read. */
function contradicts(line: string, fact: string): boolean {
  const [figures, own] = [new Set(fact.match(FIGURE)), line.match(FIGURE)];
  if (figures.size > 0 && own && !own.some((figure) => figures.has(figure))) return true;
  const [said, known] = [tokenize(line), tokenize(fact)];
  const denies = (tokens: Token[]): boolean =>
    tokens.some(({ kind, cue }) => kind === 'negation' || cue.grammar === 'formerly');
  return denies(said) !== denies(known);
}

/** What one step did to a fact, and the fact as it was before; no `earlier` when this is where it began. */
function stepOf(
  fact: Quote,
  { id, kind: actor, at, files, changes = [] }: Sources['steps'][number],
  versions: Versions,
  likeness: Likeness,
): { step: TrailStep; earlier?: Quote } | undefined {
  const own = files.find(({ to }) => to === fact.path);
  if (!own && !changes.some(({ kind }) => kind === 'merge')) return undefined;
  const isFact = ({ text }: Statement): boolean => text === fact.text;
  const after = own && versions.statements(own.to, own.after).find(isFact);
  if (own && (!after || versions.text(own.before) === null)) return undefined;
  const quote = after ? quoteOf(fact.path, after) : fact;
  if (actor === 'first')
    return {
      step: { kind: 'seen', at, title: 'Already there when Winnow first looked', quote, from: [] },
      earlier: quote,
    };

  const told = (kind: TrailStep['kind'], words: string, from: Quote[], change?: RecordedChange): TrailStep => ({
    ...{ kind, at, quote, from, entry: id },
    title: change?.title ?? `${words} ${ACTORS[actor]}`,
    ...(change && { change: change.id }),
  });
  const removed = files.flatMap((file) =>
    versions.removed(file).map((statement) => ({ ...quoteOf(file.from ?? '', statement), statement, file })),
  );
  const plain = ({ path, line, endLine, text }: Quote): Quote => ({ path, line, endLine, text });
  const removerOf = ({
    statement: { raw },
    file: { from, to },
  }: (typeof removed)[number]): RecordedChange | undefined =>
    changes.find(
      ({ trace }) =>
        trace.deleted.includes(from ?? '') ||
        trace.edits.some((edit) => edit.path === to && edit.removed.includes(raw)),
    );
  const copies = removed.filter(({ text }) => likeness.between(text, fact.text) >= SAME_FACT);

  const before = own && versions.statements(own.from, own.before).find(isFact);
  if (!own || !after || before) {
    const earlier = own?.from && before ? quoteOf(own.from, before) : fact;
    const merged = copies.filter((copy) => removerOf(copy)?.kind === 'merge');
    if (merged[0])
      return { step: told('merged', 'Merged', [earlier, ...merged.map(plain)], removerOf(merged[0])), earlier };
    if (earlier.path === fact.path) return undefined;
    const mover = changes.find(({ trace }) => trace.moves.some(({ to }) => to === fact.path));
    return { step: told('moved', 'Moved with its file', [earlier], mover), earlier };
  }

  const writer =
    changes.find(({ trace }) =>
      trace.edits.some(({ path, start, end }) => path === fact.path && start < after.end && end >= after.start),
    ) ?? changes.find(({ trace }) => trace.created.includes(fact.path));
  const inPlace = removed.filter(({ file }) => file === own);
  const source =
    removed.find(({ text }) => text === fact.text) ??
    likeness.closest(fact.text, inPlace, LIKE_MEANING) ??
    likeness.closest(fact.text, copies, SAME_FACT) ??
    // A correction may share no word with what it replaces.
    (writer?.kind === 'correct' ? inPlace.find((each) => removerOf(each) === writer) : undefined);
  if (!source) return { step: told(writer?.kind === 'add' ? 'distilled' : 'written', 'Written', [], writer) };

  const from = [source, ...copies.filter((copy) => copy !== source && (!writer || removerOf(copy) === writer))];
  const guess = from.length > 1 ? 'merged' : source.file === own ? 'reworded' : 'moved';
  const words = { merged: 'Merged', reworded: 'Reworded', moved: 'Moved' }[guess];
  const kind = (writer && KIND_OF_CHANGE[writer.kind]) ?? guess;
  return { step: told(kind, words, from.map(plain), writer), earlier: plain(source) };
}

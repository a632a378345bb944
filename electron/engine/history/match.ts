import { diffArrays } from 'diff';
import { addTo, groupBy } from '../collections';
import { type Line, parentsOf } from './outline';

/** A line that a file has or once had, as it was last seen. */
export interface Known {
  line: Line;
  isPresent: boolean;
}

/**
 * Finds out which lines of a new version are known ones. A plain diff would pair any two lines that read alike, such
 * as the "Health" headings of two people, so lines are first paired by what they stand under.
 */
export class Matching<T extends Known> {
  private readonly known = new Map<Line, T>();
  private readonly found = new Map<T, Line>();
  private readonly places: Map<T, number>;
  private readonly byLine: Map<Line, T>;

  constructor(
    private readonly all: T[],
    private readonly lines: Line[],
  ) {
    this.places = new Map(all.map((each, index) => [each, index]));
    this.byLine = new Map(all.map((each) => [each.line, each]));
    const hasWords = (line: Line): boolean => !line.isBlank && !line.isFence;
    const isLeaf = (line: Line): boolean => hasWords(line) && !line.hasChildren && !line.frame.includes(line);
    this.inOrder('key', isLeaf, true);
    this.inOrder('key', hasWords, true);
    this.inOrder('key', hasWords, false);
    this.moved((line) => hasWords(line) && line.unit.type !== 'code');
    const certain = new Set(this.known.keys());
    this.inOrder('text', hasWords, true);
    this.forgetStrangers(certain);
    this.blanks();
    this.ifOnlyCut();
  }

  knownAs(line: Line): T | undefined {
    return this.known.get(line);
  }

  isFound(known: T): boolean {
    return this.found.has(known);
  }

  /** The headings and bullets, of the new version, under which most lines are known ones. */
  carriedOver(): Set<Line> {
    const balance = new Map<Line, number>();
    for (const line of this.lines.filter(({ isBlank, hasChildren }) => !isBlank && !hasChildren))
      for (const parent of parentsOf(line))
        balance.set(parent, (balance.get(parent) ?? 0) + (this.known.has(line) ? 1 : -1));
    return new Set([...balance].flatMap(([parent, lead]) => (lead >= 0 ? [parent] : [])));
  }

  private pair(line?: Line, known?: T): void {
    if (!line || known?.line.text !== line.text || this.known.has(line) || this.found.has(known)) return;
    this.known.set(line, known);
    this.found.set(known, line);
    this.pair(line.parent, known.line.parent && this.byLine.get(known.line.parent));
    for (const [index, part] of known.line.frame.entries()) this.pair(line.frame[index], this.byLine.get(part));
  }

  /** Pairs what is left between each two lines that are paired already. */
  private inOrder(by: 'key' | 'text', takes: (line: Line) => boolean, isPresent: boolean): void {
    let from = 0;
    let waiting: Line[] = [];
    const close = (to: number): void => {
      const wanted = new Set(waiting.map((line) => line[by]));
      // Lines that only one side has are left out, which keeps the diff of a rewritten file quick.
      const old = (waiting.length ? this.all.slice(from, to) : []).filter(
        (each) => each.isPresent === isPresent && !this.found.has(each) && wanted.has(each.line[by]),
      );
      const offered = new Set(old.map(({ line }) => line[by]));
      const fresh = waiting.filter((line) => offered.has(line[by]));
      let [oldAt, freshAt] = [0, 0];
      for (const { added, removed, count } of diffArrays(
        old.map(({ line }) => line[by]),
        fresh.map((line) => line[by]),
      )) {
        for (let step = 0; step < count && !added && !removed; step++)
          this.pair(fresh[freshAt + step], old[oldAt + step]);
        if (!added) oldAt += count;
        if (!removed) freshAt += count;
      }
      [from, waiting] = [to + 1, []];
    };
    for (const [line, place] of this.lines.map((each) => [each, this.placeOf(each)] as const)) {
      if (place === undefined && takes(line)) waiting.push(line);
      else if (place !== undefined && place >= from) close(place);
    }
    close(this.all.length);
  }

  private moved(takes: (line: Line) => boolean): void {
    const free = this.all.filter((each) => !this.found.has(each));
    const byKey = groupBy(
      [...free.filter(({ isPresent }) => isPresent), ...free.filter(({ isPresent }) => !isPresent)].reverse(),
      ({ line }) => line.key,
    );
    for (const line of this.lines)
      if (takes(line) && !this.known.has(line)) this.pair(line, byKey.get(line.key)?.pop());
  }

  /** A line that reads like a known one is another if it stands under a new heading among new lines. */
  private forgetStrangers(certain: Set<Line>): void {
    const carried = this.carriedOver();
    for (const line of this.lines) {
      const known = this.known.get(line);
      if (!known || certain.has(line)) continue;
      if (parentsOf(line).every((parent) => this.known.has(parent) || carried.has(parent))) continue;
      this.known.delete(line);
      this.found.delete(known);
    }
  }

  /** Pairs the blank lines right after and right before each paired line. */
  private blanks(): void {
    const gaps = new Map<T | undefined, T[]>();
    let above: T | undefined;
    for (const each of this.all) {
      if (this.found.has(each)) above = each;
      else addTo(gaps, above, each);
    }
    let [anchor, gap]: [T | undefined, Line[]] = [undefined, []];
    const close = (): void => {
      const old = gaps.get(anchor) ?? [];
      const present = old.filter(({ isPresent }) => isPresent);
      if (gap.every(({ isBlank }) => isBlank)) this.pairBlanks(gap, old);
      else {
        for (let at = 0; gap[at]?.isBlank; at++) this.pair(gap[at], present[at]);
        for (let at = -1; gap.at(at)?.isBlank; at--) this.pair(gap.at(at), present.at(at));
      }
    };
    for (const line of this.lines) {
      const known = this.known.get(line);
      if (known) {
        close();
        [anchor, gap] = [known, []];
      } else gap.push(line);
    }
    close();
  }

  /** Prefers blank lines that are still present. A removed one is reused only if there are too few of those. */
  private pairBlanks(blanks: Line[], old: T[]): void {
    let returning = blanks.length - old.filter(({ line, isPresent }) => line.isBlank && isPresent).length;
    const usable = old.filter(({ line, isPresent }) => line.isBlank && (isPresent || returning-- > 0));
    let next = 0;
    for (const known of usable) if (known.line.text === blanks[next]?.text) this.pair(blanks[next++], known);
  }

  /** When lines were only deleted, and perhaps some appended, each that is left must be found, whatever it now stands under. */
  private ifOnlyCut(): void {
    const present = this.all.filter(({ isPresent }) => isPresent);
    const left: T[] = [];
    for (const each of present) if (each.line.text === this.lines[left.length]?.text) left.push(each);
    const texts = new Set(this.all.map(({ line }) => line.text));
    const appended = this.lines.slice(left.length);
    if (appended.some(({ isBlank, text }) => !isBlank && texts.has(text))) return;
    while (appended.length && left.at(-1)?.line.isBlank) left.pop();

    const kept = this.lines.slice(0, left.length);
    const isInPlace = (line: Line, index: number): boolean =>
      this.known.get(line)?.isPresent === true && (this.placeOf(line) ?? 0) > (this.placeOf(kept[index - 1]) ?? -1);
    if (kept.every(isInPlace)) return;
    this.known.clear();
    this.found.clear();
    for (const [index, line] of kept.entries()) {
      const known = left[index];
      if (!known) continue;
      this.known.set(line, known);
      this.found.set(known, line);
    }
    this.blanks();
  }

  private placeOf(line?: Line): number | undefined {
    const known = line && this.known.get(line);
    return known && this.places.get(known);
  }
}

import { addTo, groupBy } from '../collections';
import type { Format } from '../formats/types';
import { type LineFate, type LineGroup, groupsOf, relationOf } from './fates';
import { Likeness } from './likeness';
import { type Known, Matching } from './match';
import { type Line, outlineOf } from './outline';
import type { HistoryStep } from './steps';

/** One line, followed through all the versions that had it. */
export interface Strand extends Known {
  /** The lines that must be restored with it: its parent's, and those of its `frame`. */
  needs: Strand[];
  /** The lines that have stood right above it. */
  followed: Strand[];
  isSpaced: { above: boolean; below: boolean };
  /** The lines that were last removed together with it, itself included. */
  cut?: Cut;
  loss?: Loss;
}

export interface Cut {
  strands: Strand[];
  /** The version that last had them. */
  version: string;
  step: HistoryStep;
  /** Nothing came in their place, and the lines around them still follow each other. */
  isClean: boolean;
}

export interface Loss extends LineGroup {
  strands: Strand[];
  cut: Cut;
  fate: LineFate;
  successor?: LineGroup & { strands: Strand[] };
}

/** A rewording is looked for among this many groups of new lines. */
const REACH = 20;

/**
 * Every line that a file has ever had, in one order. Removed lines keep their position, so restoring one only means
 * marking it present again.
 */
export class Weave {
  strands: Strand[] = [];
  /** The lines of each version that was added, by its hash. */
  readonly versions = new Map<string, Strand[]>();
  private latest = '';
  private readonly likeness = new Likeness();

  constructor(readonly format: Format) {}

  /** Adds the file's next version. Lines that it lacks are recorded as removed by `step`. */
  add(version: string, text: string, step?: HistoryStep): void {
    if (version === this.latest) return;
    const lines = outlineOf(this.format, text);
    const matching = new Matching(this.strands, lines);
    const fresh = (line: Line): Strand => ({
      line,
      isPresent: false,
      needs: [],
      followed: [],
      isSpaced: { above: true, below: true },
    });
    const next = lines.map((line) => matching.knownAs(line) ?? fresh(line));
    const gone = this.strands.filter((strand) => strand.isPresent && !matching.isFound(strand));
    // An undo causes no losses: it removes only what Winnow wrote, or what is already listed under an earlier step.
    const losses = step && step.kind !== 'undo' ? this.lose(gone, next, step) : [];
    this.explain(losses, lines, next, matching);

    const placed = this.withSuccessors(losses);
    for (const strand of gone) strand.isPresent = false;
    settle(next, lines);
    this.strands = interleave(placed, next);
    this.versions.set((this.latest = version), next);
  }

  /** In the order of the file. */
  losses(): Loss[] {
    return [...new Set(this.strands.flatMap(({ isPresent, loss }) => (isPresent ? [] : (loss ?? []))))];
  }

  private lose(gone: Strand[], next: Strand[], step: HistoryStep): Loss[] {
    const inOrder = gone.toSorted((a, b) => a.line.number - b.line.number);
    const cuts: Cut[] = [];
    inOrder.forEach((strand, index) => {
      if (inOrder[index - 1]?.line.number !== strand.line.number - 1)
        cuts.push({ strands: [], version: this.latest, step, isClean: false });
      strand.cut = cuts.at(-1);
      strand.cut?.strands.push(strand);
    });
    const before = this.versions.get(this.latest) ?? [];
    const below = new Map([undefined, ...next].map((strand, index) => [strand, next[index]]));
    return cuts.flatMap((cut) => {
      const start = (cut.strands[0]?.line.number ?? 1) - 1;
      cut.isClean = below.get(before[start - 1]) === before[start + cut.strands.length];
      const byLine = new Map(cut.strands.map((strand) => [strand.line, strand]));
      return groupsOf([...byLine.keys()]).map((group) => {
        const loss: Loss = {
          ...group,
          cut,
          fate: 'lost',
          strands: group.lines.flatMap((line) => byLine.get(line) ?? []),
        };
        for (const strand of loss.strands) strand.loss = loss;
        return loss;
      });
    });
  }

  /** Finds what took the place of each loss, or where its words went. */
  private explain(losses: Loss[], lines: Line[], next: Strand[], matching: Matching<Strand>): void {
    if (losses.length === 0) return;
    const before = this.versions.get(this.latest) ?? [];
    const [anchorsBefore, anchorsNow] = [anchorsOf(before, matching), anchorsOf(next, matching)];
    const arrived = groupsOf(lines.filter(({ number }) => !next[number - 1]?.isPresent));
    const isNew = (group: LineGroup): boolean => group.lines.every((line) => !matching.knownAs(line));
    const comers = groupBy(arrived.filter(isNew), ({ lines: [first] }) => anchorsNow[first.number - 1]);
    const carried = matching.carriedOver();
    const words = new Set(arrived.flatMap((group) => group.words));

    for (const loss of losses) {
      const [first] = loss.lines;
      const candidates = comers.get(anchorsBefore[first.number - 1]) ?? [];
      const parent = first.parent && before[first.parent.number - 1];
      const heir = parent && (matching.isFound(parent) ? parent : (parent.loss?.successor?.strands[0] ?? null));
      for (const [index, group] of candidates.slice(0, REACH).entries()) {
        const [line] = group.lines;
        if ((line.parent && next[line.parent.number - 1]) !== heir) continue;
        const fate = relationOf(loss, group, carried.has(line), this.likeness);
        if (!fate) continue;
        const strands = group.lines.flatMap(({ number }) => next[number - 1] ?? []);
        Object.assign(loss, { fate, successor: { ...group, strands } });
        candidates.splice(0, index + 1);
        break;
      }
      const hasMoved = loss.words.length > 0 && loss.words.every((word) => words.has(word));
      if (hasMoved && loss.fate !== 'restyled') loss.fate = 'moved';
    }

    // A heading whose lines have all moved on is not missed.
    const children = groupBy(before, ({ line }) => line.parent);
    for (const loss of losses.toReversed()) {
      const under = children.get(loss.lines[0]);
      const isEmptied = under?.every((strand) => !matching.isFound(strand) && strand.loss?.fate === 'moved');
      if (isEmptied && loss.fate === 'lost' && loss.lines[0].unit.type === 'heading') loss.fate = 'moved';
    }
  }

  /** Puts each replacement right after the lines that it replaces, so that their children come under either. */
  private withSuccessors(losses: Loss[]): Strand[] {
    const after = new Map(losses.map(({ strands, successor }) => [strands.at(-1), successor?.strands ?? []]));
    return this.strands.flatMap((strand) => [strand, ...(after.get(strand) ?? [])]);
  }
}

/** For each line of a version, the nearest one above it that has words and is in both. */
function anchorsOf(strands: Strand[], matching: Matching<Strand>): (Strand | undefined)[] {
  let anchor: Strand | undefined;
  return strands.map((strand) => (matching.isFound(strand) && !strand.line.isBlank ? (anchor = strand) : anchor));
}

function settle(strands: Strand[], lines: Line[]): void {
  const units = groupBy(lines, ({ unit }) => unit);
  for (const [index, line] of lines.entries()) {
    const [above, strand] = [strands[index - 1], strands[index]];
    if (!strand) continue;
    const needed = [...((line.parent && units.get(line.parent.unit)) ?? []), ...line.frame];
    strand.line = line;
    strand.isPresent = true;
    strand.needs = needed.flatMap(({ number }) => strands[number - 1] ?? []);
    strand.isSpaced = { above: lines[index - 1]?.isBlank ?? true, below: lines[index + 1]?.isBlank ?? true };
    if (above && !strand.followed.includes(above)) strand.followed.push(above);
  }
}

/**
 * The new version's lines, with each removed line put back after the one that it followed. It goes after any new lines
 * that are nested deeper, so that no line ends up under the wrong heading.
 */
function interleave(old: Strand[], next: Strand[]): Strand[] {
  const absent = new Map<Strand | undefined, Strand[]>();
  const oldAbove = new Map<Strand, Strand | undefined>();
  let above: Strand | undefined;
  for (const strand of old) {
    if (!strand.isPresent) addTo(absent, above, strand);
    else {
      oldAbove.set(strand, above);
      above = strand;
    }
  }

  const woven: Strand[] = [];
  // The next to place is the last.
  const waiting = (absent.get(undefined) ?? []).toReversed();
  above = undefined;
  for (const strand of next) {
    const isInOrder = oldAbove.has(strand) && oldAbove.get(strand) === above;
    const own = new Set(isInOrder ? absent.get(above) : []);
    for (
      let head = waiting.at(-1);
      head && (own.has(head) || head.line.depth >= strand.line.depth);
      head = waiting.at(-1)
    )
      woven.push(...waiting.splice(-1));
    woven.push(strand);
    if (!oldAbove.has(strand)) continue;
    above = strand;
    for (const each of (absent.get(strand) ?? []).toReversed()) waiting.push(each);
  }
  return [...woven, ...waiting.reverse()];
}

import { diffArrays, structuredPatch, type StructuredPatchHunk } from 'diff';
import { lastAtMost } from '../collections';

export interface LinePart {
  added: boolean;
  removed: boolean;
  value: string[];
}

/** The shortest diff costs the square of its length, so it is sought only up to this many changed lines. */
const MOST_EDITS = 1000;
const MOST_EDITS_BETWEEN_ANCHORS = 100;

/** The shortest diff when few lines changed; otherwise a true one, in nearly linear time. */
export function diffOfLines(before: string[], after: string[]): LinePart[] {
  return diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? anchoredDiff(before, after);
}

/** The hunks of a unified diff, with the same bound on their cost. */
export function hunksBetween(before: string, after: string, context: number): StructuredPatchHunk[] {
  const shortest = structuredPatch('', '', before, after, '', '', { context, maxEditLength: MOST_EDITS });
  if (shortest) return shortest.hunks;
  const hunks: StructuredPatchHunk[] = [];
  const parts = anchoredDiff(linesOf(before), linesOf(after));
  let [oldLine, newLine] = [1, 1];
  let open: StructuredPatchHunk | undefined;
  const put = (hunk: StructuredPatchHunk, mark: string, lines: string[]): void => {
    for (const line of lines) {
      if (line.endsWith('\n')) hunk.lines.push(mark + line.slice(0, -1));
      else hunk.lines.push(mark + line, '\\ No newline at end of file');
    }
    if (mark !== '+') hunk.oldLines += lines.length;
    if (mark !== '-') hunk.newLines += lines.length;
  };
  parts.forEach(({ added, removed, value }, index) => {
    if (added || removed) {
      if (!open) {
        const kept = parts[index - 1]?.value ?? [];
        const lead = kept.slice(Math.max(0, kept.length - context));
        open = {
          oldStart: oldLine - lead.length,
          oldLines: 0,
          newStart: newLine - lead.length,
          newLines: 0,
          lines: [],
        };
        hunks.push(open);
        put(open, ' ', lead);
      }
      put(open, added ? '+' : '-', value);
    } else if (open) {
      const bridges = value.length <= context * 2 && index < parts.length - 1;
      put(open, ' ', bridges ? value : value.slice(0, context));
      if (!bridges) open = undefined;
    }
    if (!added) oldLine += value.length;
    if (!removed) newLine += value.length;
  });
  return hunks;
}

/** Each with its ending. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function anchoredDiff(before: string[], after: string[]): LinePart[] {
  const parts: LinePart[] = [];
  const put = (value: string[], added = false, removed = false): void => {
    const last = parts.at(-1);
    if (last?.added === added && last.removed === removed) for (const line of value) last.value.push(line);
    else if (value.length) parts.push({ added, removed, value });
  };
  let [from, to] = [0, 0];
  for (const [oldAnchor, newAnchor] of [...anchorsOf(before, after), [before.length, after.length] as const]) {
    const start = from;
    for (; from < oldAnchor && to < newAnchor && before[from] === after[to]; from++) to++;
    put(before.slice(start, from));
    let [oldEnd, newEnd] = [oldAnchor, newAnchor];
    for (; oldEnd > from && newEnd > to && before[oldEnd - 1] === after[newEnd - 1]; oldEnd--) newEnd--;
    const [gone, come] = [before.slice(from, oldEnd), after.slice(to, newEnd)];
    const between = diffArrays(gone, come, { maxEditLength: MOST_EDITS_BETWEEN_ANCHORS }) ?? [
      { value: gone, added: false, removed: true },
      { value: come, added: true, removed: false },
    ];
    for (const { value, added, removed } of between) put(value, added, removed);
    put(before.slice(oldEnd, oldAnchor + 1));
    [from, to] = [oldAnchor + 1, newAnchor + 1];
  }
  return parts;
}

/** The longest run, in order, of lines that stand exactly once on each side. */
function anchorsOf(before: string[], after: string[]): [number, number][] {
  interface Chain {
    pair: [number, number];
    previous: Chain | undefined;
  }
  const inAfter = solePlaces(after);
  const ends: number[] = [];
  const chains: Chain[] = [];
  for (const [line, from] of solePlaces(before)) {
    const to = inAfter.get(line) ?? -1;
    if (from < 0 || to < 0) continue;
    const length = lastAtMost(ends, to) + 1;
    ends[length] = to;
    chains[length] = { pair: [from, to], previous: chains[length - 1] };
  }
  const anchors: [number, number][] = [];
  for (let chain = chains.at(-1); chain; chain = chain.previous) anchors.push(chain.pair);
  return anchors.reverse();
}

/** -1 for a line that stands more than once. */
function solePlaces(lines: string[]): Map<string, number> {
  const places = new Map<string, number>();
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
  return places;
}

import type { LoadedLine } from '@shared/budget';
import type { Place } from '@shared/plan';

/** Lines are counted from 1. */
export interface Selection {
  cursor: number;
  /** Where a range starts. */
  anchor: number;
  /** With the text that each had, since the file may change under them. */
  picked: ReadonlyMap<number, string>;
}

export const NO_SELECTION: Selection = { cursor: 0, anchor: 0, picked: new Map() };

export function between(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => Math.min(from, to) + at);
}

/** Hermes puts a § between its entries. */
function hasWords(lines: LoadedLine[], line: number): boolean {
  return /[^\s§]/.test(lines[line - 1]?.text ?? '');
}

/** The line that is some steps away, not counting blank ones. */
export function stepped(lines: LoadedLine[], from: number, steps: number): number {
  const stops = between(1, lines.length).filter((line) => hasWords(lines, line));
  const ahead = steps > 0 ? stops.filter((line) => line > from) : stops.filter((line) => line < from).reverse();
  return ahead[Math.min(Math.abs(steps), ahead.length) - 1] ?? (from || (stops[0] ?? 0));
}

/** `only` selects a line, `range` all from the anchor to it, `toggle` adds or drops it, and `pass` only goes there. */
export type Gesture = 'only' | 'range' | 'toggle' | 'pass';

export function selected(
  lines: LoadedLine[],
  { anchor, picked }: Selection,
  line: number,
  gesture: Gesture,
): Selection {
  const withText = (numbers: number[]): Selection['picked'] =>
    new Map(numbers.map((each) => [each, lines[each - 1]?.text ?? '']));
  if (gesture === 'range')
    return { cursor: line, anchor: anchor || line, picked: withText(between(anchor || line, line)) };
  const next = new Map(gesture === 'only' ? [] : picked);
  if (gesture !== 'pass' && !next.delete(line)) next.set(line, lines[line - 1]?.text ?? '');
  return { cursor: line, anchor: line, picked: next };
}

/** In order. A heading stands for its section. Nothing, once a picked line reads otherwise. */
export function linesOf(lines: LoadedLine[], { picked }: Selection): number[] {
  if ([...picked].some(([line, text]) => lines[line - 1]?.text !== text)) return [];
  const all = [...picked.keys()].flatMap((line) => between(line, lines[line - 1]?.sectionEnd ?? line));
  return [...new Set(all)].sort((a, b) => a - b);
}

/** One for each run of lines, without the blank ones at its ends. */
export function placesOf(path: string, lines: LoadedLine[], numbers: number[]): Place[] {
  const runs: number[][] = [];
  for (const line of numbers) {
    const last = runs.at(-1);
    if (last?.at(-1) === line - 1) last.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => {
    const worded = run.filter((line) => hasWords(lines, line));
    return worded[0] ? { path, line: worded[0], endLine: worded.at(-1) ?? worded[0] } : [];
  });
}

export function rangeInWords(line: number, endLine: number): string {
  return endLine > line ? `lines ${line}–${endLine}` : `line ${line}`;
}

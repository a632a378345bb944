import { plainText, splitSentences } from '../documents/inline';
import { parseRecords } from '../documents/records';
import { cellsOf } from '../documents/statements';
import { LIKE_MEANING } from '../text/similarity';
import type { Likeness } from './likeness';
import type { Line } from './outline';

/** Lines of one unit, such as a bullet, that were removed together or added together. */
export interface LineGroup {
  lines: [Line, ...Line[]];
  /** Its sentences; for code and the like, its lines. */
  words: string[];
}

/**
 * What became of removed lines. `moved`: their words are elsewhere in the file. `restyled`, `shortened` and `reworded`:
 * new lines in their place say the same, the same with fewer sentences, or something similar.
 */
export type LineFate = 'lost' | 'moved' | 'restyled' | 'shortened' | 'reworded';

/** Cuts lines, in order, into groups. Blank lines belong to none. */
export function groupsOf(lines: Line[]): LineGroup[] {
  const runs: LineGroup['lines'][] = [];
  lines.forEach((line, index) => {
    if (line.isBlank) return;
    const run = runs.at(-1);
    const isNext = lines[index - 1]?.number === line.number - 1;
    if (run?.[0].unit === line.unit && isNext) run.push(line);
    else runs.push([line]);
  });
  return runs.map((run) => ({ lines: run, words: wordsOf(run) }));
}

export function sentencesOf(text: string): string[] {
  return splitSentences(text).map(({ start, end }) => text.slice(start, end));
}

function wordsOf(lines: LineGroup['lines']): string[] {
  const [{ unit, text }] = lines;
  const raw = lines.filter(({ isFence }) => !isFence).map((line) => line.text);
  let said = '';
  if (unit.type === 'record') said = parseRecords(`${text}\n`).statements[0]?.text ?? '';
  else if (unit.type === 'row') said = cellsOf(text).join(' | ');
  else if (['bullet', 'paragraph', 'heading'].includes(unit.type)) {
    const own = raw.filter((line) => !/^[-=\s]+$/.test(line)).join('\n');
    said = plainText(own.slice(markerOf(lines[0]).length));
  }
  return said ? sentencesOf(said) : raw.map((line) => line.trim());
}

/** With a checkbox, if it has one. Empty for a line that continues its unit. */
function markerOf({ text, unit, isFirst }: Line): string {
  const length = isFirst ? unit.markerLength : 0;
  return text.slice(0, length + (/^\[[ xX]\] /.exec(text.slice(length))?.[0].length ?? 0));
}

/**
 * How added lines relate to those removed from the same place, if at all. Whether a heading or a parent bullet was
 * renamed shows best in what stands under it, so `isCarriedOver` decides for those.
 */
export function relationOf(
  gone: LineGroup,
  come: LineGroup,
  isCarriedOver: boolean,
  likeness: Likeness,
): LineFate | undefined {
  const [[old], [fresh]] = [gone.lines, come.lines];
  const within = (some: LineGroup, all: LineGroup): boolean =>
    some.words.length > 0 && some.words.every((word) => all.words.includes(word));
  if (old.unit.type === 'field' || fresh.unit.type === 'field') {
    const [key, other] = [old, fresh].map(({ text }) => text.split(':')[0]);
    return old.unit.type === fresh.unit.type && key === other ? 'restyled' : undefined;
  }
  if (within(gone, come)) return 'restyled';
  if (within(come, gone) && markerOf(old) === markerOf(fresh)) return 'shortened';
  if (old.unit.isTitle) return fresh.unit.isTitle ? 'reworded' : undefined;
  if (old.hasChildren) return isCarriedOver && old.depth === fresh.depth ? 'reworded' : undefined;
  return likeness.between(gone.words.join(' '), come.words.join(' ')) >= LIKE_MEANING ? 'reworded' : undefined;
}

import { lastAtMost } from '../collections';
import { announcedValues, announcementIn, listedSeed } from './announced';
import { commandValues } from './commands';
import { labelledValues, loginValues } from './labelled';
import { type SecretLabel, labelsIn, mayHoldLabel } from './labels';
import { columnValues, isRowOf, type Table, TABLE_RULE, tableUnder } from './tables';
import { type SecretMatch, REDACTED } from './types';

const HEADING = /^(?:(#{1,6}) |\*\*[^*]+\*\*[:：]?\s*$)/;
const BOLD_DEPTH = 7;
/** Blank lines, fences and underlines stand between an announcement and its values. */
const FILLER = /^[\s>]*(?:(?:(?:```|~~~)\w*|[=-]{3,})\s*)?$/;
const ITEM = /^[\s>]*(?:[-*+•]|\d{1,2}[.)])\s/;

/** What a line that ends in a label introduces: the next line, or a list or a block that begins there. */
interface Introduction {
  label: SecretLabel;
  /** How deep the introducing line stands; the lines that stand deeper are its own. */
  depth: number;
  isFirst: boolean;
}

function depthOf(line: string): number {
  return line.search(/[^\s>]|$/) + Number(ITEM.test(line));
}

/** A slash or a colon inside one secret begins no second. */
function outside(known: SecretMatch[], others: SecretMatch[]): SecretMatch[] {
  const sorted = others.length ? known.toSorted((a, b) => a.start - b.start) : [];
  const starts = sorted.map(({ start }) => start);
  return others.filter(({ start }) => start >= (sorted[lastAtMost(starts, start)]?.end ?? 0));
}

/** The secrets that are known by the words in their line, their column, their heading or the line above. */
export function byContext(text: string): SecretMatch[] {
  const found: SecretMatch[] = [];
  const lines = text.split('\n');
  let offset = 0;
  let section: { label: SecretLabel; depth: number } | undefined;
  let introduction: Introduction | undefined;
  let table: Table | undefined;
  const add = (findings: SecretMatch[]): void => {
    for (const { start, end, label } of findings) found.push({ start: offset + start, end: offset + end, label });
  };

  const read = (line: string, index: number): void => {
    const isWorthReading = mayHoldLabel(line);
    const labels = isWorthReading ? labelsIn(line) : [];
    // Below "Password:", a line in bold is the value.
    const heading = introduction?.isFirst && /^\*\*\S+\d/.test(line) ? null : HEADING.exec(line);
    const depth = heading?.[1]?.length ?? BOLD_DEPTH;
    if (heading && section && depth <= section.depth) section = undefined;
    if (table && !isRowOf(table, line) && !TABLE_RULE.test(line)) table = undefined;
    const header = labels.length && (!table || TABLE_RULE.test(lines[index + 1] ?? ''));
    const headed = header ? tableUnder(line, lines[index + 1] ?? '') : undefined;
    const isRow = table && !(headed && lines[index + 1]?.includes('-'));

    const announced = heading ? undefined : (introduction?.label ?? section?.label);
    const below = announced && !table ? announcedValues(line, announced) : [];
    const labelled = labelledValues(line, labels);
    add(labelled);
    add(commandValues(line));
    add(outside(labelled, loginValues(line, announced !== undefined)));
    add(below);
    if (table && isRow) add(columnValues(line, table));
    else table = headed;
    if (announced && (announced.kind === 'phrases' || announced.kind === 'everyday') && introduction?.isFirst)
      add(listedSeed(lines, index));

    const label = isWorthReading && !table ? announcementIn(line, labels) : undefined;
    if (label && heading) section = { label, depth };
    const goesOn =
      introduction && !heading && (below.length > 0 || line.includes(REDACTED) || depthOf(line) > introduction.depth);
    if (label) introduction = { label, depth: depthOf(line), isFirst: true };
    else introduction = goesOn && introduction ? { ...introduction, isFirst: false } : undefined;
  };

  lines.forEach((line, index) => {
    if (!FILLER.test(line)) read(line, index);
    else if (!line.includes('-')) table = undefined;
    offset += line.length + 1;
  });
  return found;
}

import type { Span } from '../documents/types';
import type { Operation } from '../tree/operations';
import type { Tree } from '../tree/tree';
import { replaceSpan } from './edits';

/** The passages' text as it is to stand in `to`, and the edits that leave `pointer`, if any, in their place. */
export function liftPassages(
  tree: Tree,
  from: string,
  passages: Span[],
  to: string,
  pointer: string,
): { text: string; cuts: Operation[] } {
  const runs = runsOf(tree.text(from), passages);
  return {
    text: runs
      .map((run) => tree.links.carry(from, run, to))
      .map((text, index, texts) => gapBetween(texts[index - 1], text) + text)
      .join(''),
    cuts: leavePointer(tree, from, runs, pointer),
  };
}

/** Neighbours move as one, with the blank lines between them. */
function runsOf(source: string, passages: Span[]): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of passages) {
    const last = runs.at(-1);
    if (last && source.slice(last.end, start).trim() === '') last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

function gapBetween(before: string | undefined, after: string): string {
  if (before === undefined) return '';
  const isOneList = /(?:^|\n)[ \t]*[-*+] .*\n$/.test(before) && /^[-*+] /.test(after);
  return isOneList ? '' : '\n';
}

/** Puts the pointer at the end of the list that the passages stood in, or else in place of the last passage. */
function leavePointer(tree: Tree, path: string, runs: Span[], line: string): Operation[] {
  const source = tree.text(path);
  const last = runs.at(-1);
  if (!line || !last) return runs.map((run) => cutLines(source, path, run));
  let end = last.end;
  for (const { kind, extent } of tree.document(path).statements)
    if (kind === 'bullet' && extent.start === end) end = extent.end;
  const replaced = end === last.end ? last : { start: end, end };
  return [
    ...runs.filter((run) => run !== replaced).map((run) => cutLines(source, path, run)),
    replaceSpan(path, replaced, `${line}\n`),
  ];
}

/** Cuts whole lines, and the blank line that would be left over. */
export function cutLines(source: string, path: string, { start, end }: Span): Operation {
  const followsBlank = source.slice(start - 2, start) === '\n\n';
  if (followsBlank && end === source.length) return replaceSpan(path, { start: start - 1, end }, '');
  const standsAlone = followsBlank && source[end] === '\n';
  return replaceSpan(path, { start, end: standsAlone ? end + 1 : end }, '');
}

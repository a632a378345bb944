import { lastAtMost, memoized } from '../../../collections';
import { scanBlocks } from '../../../documents/blocks';
import { readFrontMatter } from '../../../documents/front-matter';
import { Lines } from '../../../documents/lines';
import type { Span } from '../../../documents/types';
import type { Tree } from '../../../tree/tree';
import { lineSizes } from '../../sizes';
import { indexOf } from '../files';

/** A line of the index that counts against Claude Code's limits. */
export interface CountedLine {
  line: number;
  /** With its line ending, which the last one loses. */
  characters: number;
}

/** Claude Code takes out the front matter and the block comments, and trims what is left, before it counts. */
export const countedLines = memoized((tree: Tree): CountedLine[] => {
  const text = tree.text(indexOf(tree));
  const lines = new Lines(text);
  const { bodyStart } = readFrontMatter(text);
  const unseen = [{ start: 0, end: bodyStart }, ...blockComments(text, lines, lines.lineAt(bodyStart))];
  const starts = unseen.map(({ start }) => start);
  const seen = lineSizes(tree, indexOf(tree), 'characters').flatMap((size, at) => {
    const start = lines.start(at + 1);
    const hidden = Math.max(0, (unseen[lastAtMost(starts, start)]?.end ?? 0) - start);
    const content = lines.content(at + 1);
    return hidden > content.length ? [] : { line: at + 1, characters: size - hidden, words: content.slice(hidden) };
  });
  const hasWords = ({ words }: { words: string }): boolean => words.trim() !== '';
  const trimmed = seen.slice(seen.findIndex(hasWords), seen.findLastIndex(hasWords) + 1);
  const last = trimmed.at(-1);
  if (last) last.characters = last.words.trimEnd().length;
  return trimmed;
});

/** Comments that open a line outside code and lists. One that ends its line takes the blank lines after it along. */
function blockComments(text: string, lines: Lines, firstLine: number): Span[] {
  if (!text.includes('<!--')) return [];
  const { blocks } = scanBlocks(lines, firstLine);
  const blockLines = blocks.map(({ line }) => line);
  const comments: Span[] = [];
  for (let line = firstLine; line <= lines.count; line++) {
    const indent = /^( {0,3})<!--/.exec(lines.content(line))?.[1];
    if (indent === undefined) continue;
    const above = blocks[lastAtMost(blockLines, line)];
    if ((above?.type === 'code' && line <= above.endLine) || (above?.type === 'bullet' && indent)) continue;
    const start = lines.start(line);
    const close = text.indexOf('-->', start);
    if (close < 0) break;
    line = lines.lineAt(close);
    const end = close + '-->'.length;
    const endsLine = text.slice(end, lines.start(line + 1)).trim() === '';
    while (endsLine && line < lines.count && lines.content(line + 1) === '') line++;
    comments.push({ start, end: endsLine ? lines.start(line + 1) : end });
  }
  return comments;
}

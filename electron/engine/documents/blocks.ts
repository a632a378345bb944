import type { Lines } from './lines';
import { type Leaf, readStructure } from './structure';
import type { Document, Problem, Span } from './types';

/** A run of whole lines; `start` and `end` cover its words. */
interface LineRun extends Span {
  line: number;
  endLine: number;
}

export type Block = LineRun &
  (
    | { type: 'heading'; level: number }
    | { type: 'bullet'; indent: number }
    | { type: 'paragraph'; indent: number }
    | { type: 'row'; header: string | null }
    /** Holds no statement, but may hold links. */
    | { type: 'generated' }
    /** A link definition, or a heading inside a list or quote: it may hold links, but opens no section. */
    | { type: 'aside'; indent: number }
    | { type: 'code'; indent: number }
  );

const HEADING = /^ {0,3}(#{1,6})(?:[ \t]+|(?=\p{Script=Han}))/u;
const BOLD_HEADING = /^(?:\*\*|__)(?:[^*_]|_(?!_)){1,100}(?<![.!。！])(?:\*\*|__)[:：]?[ \t]*$/;
const BULLET =
  /^([ \t]*(?:>(?: ?>)*[ \t]*)?)(?:[-*+][ \t]+(?:-[ \t]+(?=[^\s\d-]))?|[•·][ \t]*|\d{1,3}[.)][ \t]+|\d{1,3}、[ \t]*)/;
const RULE = /^ {0,3}[-*_=][-*_= \t]{2,}$/;
const TABLE_DIVIDER = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;
const DREAM_END = /^\s*<!--\s*openclaw:dreaming:(\S+):end\s*-->/;
const COMMENT = /^\s*<!--.*-->\s*$/;
const BOX_DRAWING = /^[\s│]*[├└┌│─]/;

export interface Blocks {
  blocks: Block[];
  generated: Document['generated'];
  definitions: Document['definitions'];
  problems: Problem[];
}

/**
 * Cuts Markdown into blocks. What is code, a heading or a link definition comes from markdown-it. The running text
 * between them is read more leniently, since agents write `•` bullets, loosely indented children and a fact per line.
 */
export function scanBlocks(lines: Lines, firstLine: number): Blocks {
  const { leaves, definitions } = readStructure(lines, firstLine);
  const result: Blocks = { blocks: [], generated: [], definitions, problems: [] };
  const { blocks } = result;
  const run = (line: number, endLine: number, skip = 0): LineRun => ({
    line,
    endLine,
    start: lines.start(line) + skip,
    end: lines.start(endLine) + lines.content(endLine).trimEnd().length,
  });
  const addLeaf = (leaf: Leaf, line: number): void => {
    const { endLine } = leaf;
    const content = lines.content(line);
    const indent = width(/^[ \t>]*/.exec(content)?.[0] ?? '');
    if (leaf.type === 'generated') {
      result.generated.push({ by: leaf.by, name: leaf.name, start: lines.start(line), end: lines.start(endLine + 1) });
      blocks.push({ type: 'generated', ...run(line, endLine) });
    } else if (leaf.type === 'code') {
      const message = 'A code fence is never closed, so the rest of its section is read as code. Close it.';
      if (leaf.isUnclosed) result.problems.push({ line, message });
      blocks.push({ type: 'code', indent, ...run(line, endLine) });
    } else if (leaf.type === 'heading' && leaf.isUnderlined && /^[^\s>]/.test(lines.content(endLine))) {
      blocks.push({ type: 'heading', level: leaf.level, ...run(line, endLine - 1), endLine });
    } else if (leaf.type === 'heading' && HEADING.test(content)) {
      blocks.push({ type: 'heading', level: leaf.level, ...run(line, line, HEADING.exec(content)?.[0].length) });
    } else if (leaf.type !== 'wordless')
      blocks.push({ type: 'aside', indent, ...run(line, endLine, BULLET.exec(content)?.[0].length) });
  };

  let tableHeader: string | null = null;
  for (let line = firstLine; line <= lines.count; line++) {
    const content = lines.content(line);
    const previous = blocks.at(-1);
    if (!content.includes('|')) tableHeader = null;
    if (/^[\s>]*$/.test(content)) continue;

    const leaf = leaves.get(line);
    const strayEnd = leaf?.type === 'wordless' && DREAM_END.exec(content);
    if (strayEnd) {
      // A dream block that has lost its start marker began at its heading.
      const first = blocks.findLastIndex(
        (block) => block.type === 'generated' || (block.type === 'heading' && block.level <= 2),
      );
      const opening = blocks[first];
      const isDream = opening?.type === 'heading' && / Sleep$/.test(lines.content(opening.line).trimEnd());
      const from = isDream ? opening.line + 1 : line;
      if (isDream) blocks.length = first + 1;
      result.generated.push({
        by: 'agent',
        name: strayEnd[1] ?? '',
        start: lines.start(from),
        end: lines.start(line + 1),
      });
      blocks.push({ type: 'generated', ...run(from, line) });
      continue;
    }

    if (leaf) {
      addLeaf(leaf, line);
      line = leaf.endLine;
      continue;
    }
    if (RULE.test(content) || BOX_DRAWING.test(content) || COMMENT.test(content)) continue;

    const follows = previous?.endLine === line - 1;
    const heading = HEADING.exec(content);
    const bullet = BULLET.exec(content);
    if (heading) {
      blocks.push({ type: 'heading', level: heading[1]?.length ?? 1, ...run(line, line, heading[0].length) });
    } else if (content.includes('|') && !bullet && TABLE_DIVIDER.test(lines.content(line + 1))) {
      blocks.push({ type: 'row', header: null, ...run(line, line) });
      tableHeader = content;
      line++;
    } else if (tableHeader !== null && !bullet) {
      blocks.push({ type: 'row', header: tableHeader, ...run(line, line) });
    } else if (bullet) {
      blocks.push({ type: 'bullet', indent: width(bullet[1] ?? ''), ...run(line, line, bullet[0].length) });
    } else if (BOLD_HEADING.test(content)) {
      blocks.push({ type: 'heading', level: 7, ...run(line, line) });
    } else if (follows && continues(previous, content)) {
      previous.endLine = line;
      previous.end = run(line, line).end;
    } else {
      const lead = /^[ \t>]*/.exec(content)?.[0] ?? '';
      blocks.push({ type: 'paragraph', indent: width(lead), ...run(line, line, lead.length) });
    }
  }
  return result;
}

/** A hard-wrapped line continues its block; a line with a label of its own, or a new turn, does not. */
function continues(block: Block, content: string): boolean {
  if (block.type !== 'bullet' && block.type !== 'paragraph') return false;
  if (/^\s*(?:\*\*[^*]{1,60}\*\*|@\S+$|[^\s:：]{1,30}(?: [^\s:：]{1,30})?(?:: |：))/.test(content)) return false;
  return block.type === 'paragraph' || /^[ \t]|^\p{Ll}/u.test(content);
}

function width(indent: string): number {
  return indent.replace(/> ?/g, '').replaceAll('\t', '    ').length;
}

import type { Lines } from './lines';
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
    | { type: 'code'; indent: number }
  );

const FENCE = /^([ \t>]*)(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))/;
const HEADING = /^ {0,3}(#{1,6})(?:[ \t]+|(?=\p{Script=Han}))/u;
const BOLD_HEADING = /^(?:\*\*|__)(?:[^*_]|_(?!_)){1,100}(?<![.!。！])(?:\*\*|__)[:：]?[ \t]*$/;
const BULLET =
  /^([ \t]*(?:>(?: ?>)*[ \t]*)?)(?:[-*+][ \t]+(?:-[ \t]+(?=[^\s\d-]))?|[•·][ \t]*|\d{1,3}[.)][ \t]+|\d{1,3}、[ \t]*)/;
const RULE = /^ {0,3}[-*_=][-*_= \t]{2,}$/;
const TABLE_DIVIDER = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;
const GENERATED_START = /^\s*<!--\s*(winnow|openclaw:dreaming):(\S+):start\s*-->/;
const DREAM_END = /^\s*<!--\s*openclaw:dreaming:(\S+):end\s*-->/;
const BOX_DRAWING = /^[\s│]*[├└┌│─]/;

export interface Blocks {
  blocks: Block[];
  generated: Document['generated'];
  problems: Problem[];
}

/**
 * Cuts Markdown into blocks in one pass over its lines. CommonMark parsers give no offsets or are quadratic on long
 * lists, and they reject much that agents write, such as `•` bullets and loosely indented children.
 */
export function scanBlocks(lines: Lines, firstLine: number): Blocks {
  const result: Blocks = { blocks: [], generated: [], problems: [] };
  const { blocks } = result;
  const run = (line: number, endLine: number, skip = 0): LineRun => ({
    line,
    endLine,
    start: lines.start(line) + skip,
    end: lines.start(endLine) + lines.content(endLine).trimEnd().length,
  });
  const findLine = (from: number, test: (content: string, line: number) => boolean): number | undefined => {
    for (let line = from; line <= lines.count; line++) if (test(lines.content(line), line)) return line;
    return undefined;
  };
  const unclosed = new Set<string>();
  /** Remembers a closer that never comes, so that many unclosed openers stay linear. */
  const findCloser = (from: number, closer: string, test: (content: string) => boolean): number | undefined => {
    const found = unclosed.has(closer) ? undefined : findLine(from, test);
    if (found === undefined) unclosed.add(closer);
    return found;
  };
  const beforeNextSection = (from: number, stop = lines.count + 1): number =>
    Math.min(findLine(from, (content, line) => line >= stop || /^#{1,2} /.test(content)) ?? stop, stop) - 1;

  let tableHeader: string | null = null;
  for (let line = firstLine; line <= lines.count; line++) {
    const content = lines.content(line);
    const previous = blocks.at(-1);
    if (!content.includes('|')) tableHeader = null;
    if (/^[\s>]*$/.test(content)) continue;

    const marker = GENERATED_START.exec(content);
    if (marker) {
      const [, maker = '', name = ''] = marker;
      const closer = `${maker}:${name}:end`;
      const found = findCloser(line + 1, closer, (text) => text.includes(closer) || GENERATED_START.test(text));
      const isClosed = found !== undefined && lines.content(found).includes(closer);
      // Without its end marker, a block of Winnow's would swallow a person's text, and the next refresh replace it.
      if (maker === 'winnow' && !isClosed) continue;
      const last = isClosed ? found : beforeNextSection(line + 2, found);
      const by = maker === 'winnow' ? 'winnow' : 'agent';
      result.generated.push({ by, name, start: lines.start(line), end: lines.start(last + 1) });
      blocks.push({ type: 'generated', ...run(line, last) });
      line = last;
      continue;
    }

    const strayEnd = DREAM_END.exec(content);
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

    const fence = FENCE.exec(content);
    if (fence) {
      const [, indent = '', ticks = ''] = fence;
      const closes = (text: string): boolean => /^[ \t>]*(?:`+|~+)\s*$/.test(text) && text.includes(ticks);
      const found = findCloser(line + 1, ticks, closes);
      if (found === undefined) {
        const message = 'A code fence is never closed, so the rest of its section is read as code. Close it.';
        result.problems.push({ line, message });
      }
      const last = found ?? beforeNextSection(line + 1);
      blocks.push({ type: 'code', indent: width(indent), ...run(line, last) });
      line = last;
      continue;
    }

    if (/^\s*<!--/.test(content)) {
      const last = findCloser(line, '-->', (text) => text.includes('-->')) ?? line;
      if (last > line || content.trimEnd().endsWith('-->')) {
        line = last;
        continue;
      }
    }

    const follows = previous?.endLine === line - 1;
    if (RULE.test(content)) {
      const underlines = follows && previous.type === 'paragraph' && previous.line === previous.endLine;
      if (underlines && content.trim().startsWith('='))
        blocks[blocks.length - 1] = { ...previous, type: 'heading', level: 1 };
      continue;
    }
    if (BOX_DRAWING.test(content)) continue;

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

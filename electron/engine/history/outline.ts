import { type Block, scanBlocks } from '../documents/blocks';
import { readFrontMatter } from '../documents/front-matter';
import { Lines } from '../documents/lines';
import { firstLineWithComments } from '../documents/noise';
import type { Form, Format } from '../formats/types';

/** Lines that are read as one: a bullet, a paragraph, a heading, a table's row, a block of code, a field. */
export interface Unit {
  type: Block['type'] | 'field' | 'record' | 'other';
  /** Where its words start in its first line, after any marker. */
  markerLength: number;
  isTitle?: boolean;
}

/** One line of one version of a file, with its place in that version. */
export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
  unit: Unit;
  isBlank: boolean;
  /** Of its unit. */
  isFirst: boolean;
  /** Of code or front matter. It is the same in all such blocks, so it tells nothing about which one it is. */
  isFence: boolean;
  /** A line belongs to the nearest one above it that is less deep. */
  depth: number;
  /** The heading or bullet that it stands under, the title aside. */
  parent?: Line;
  hasChildren: boolean;
  /** Other lines that it needs besides its parent: its fences, its table's header, the comment on its origin. */
  frame: Line[];
  /** Its text with that of all its parents. */
  key: string;
}

/** Headings are less deep, by their level. */
const BODY = 10;
/** The depth of lines that must directly follow the line above: front matter, the title, the rest of a block. */
export const ATTACHED = 1000;
const KEYED_CONTEXT = 200;

export function outlineOf({ name, form }: Format, text: string): Line[] {
  const source = new Lines(text);
  const isRecords = name === 'jsonl';
  const lines = Array.from({ length: source.count }, (_, index): Line => {
    const content = source.content(index + 1);
    return {
      ...{ text: content, number: index + 1, key: content, isBlank: content.trim() === '', depth: BODY, frame: [] },
      ...{
        unit: { type: isRecords ? 'record' : 'other', markerLength: 0 },
        isFence: false,
        hasChildren: false,
        isFirst: true,
      },
    };
  });
  if (form) markParts(lines, form, source);
  else if (!isRecords) {
    const bodyLine = source.lineAt(readFrontMatter(text).bodyStart);
    markFrontMatter(lines.slice(0, bodyLine - 1));
    markBlocks(lines, scanBlocks(source, bodyLine).blocks, source);
    nest(lines.slice(bodyLine - 1));
  }
  // A blank line goes with what follows it.
  for (const line of lines.toReversed()) if (line.isBlank) line.depth = lines[line.number]?.depth ?? 0;
  return lines;
}

/** Innermost first. */
export function parentsOf({ parent }: Line): Line[] {
  return parent ? [parent, ...parentsOf(parent)] : [];
}

/** Separators are to such a file what blank lines are to Markdown. A part's later lines cannot stand without its first. */
function markParts(lines: Line[], form: Form, source: Lines): void {
  for (const line of lines) line.isBlank ||= line.text === form.separator;
  for (const { line: first, endLine } of form.parts(source)) {
    const unit: Unit = { type: 'paragraph', markerLength: 0 };
    const own = lines.slice(first - 1, endLine);
    for (const line of own.slice(0, 1)) line.unit = unit;
    for (const line of own.slice(1))
      Object.assign(line, { unit, depth: ATTACHED, isFirst: false, frame: own.slice(0, 1) });
  }
}

function markFrontMatter(lines: Line[]): void {
  const fences = [lines.find(({ isBlank }) => !isBlank) ?? [], lines.slice(-1)].flat();
  let unit: Unit = { type: 'field', markerLength: 0 };
  for (const line of lines) {
    if (/^[^\s-]/.test(line.text) || fences.includes(line)) unit = { ...unit };
    Object.assign(line, { unit, depth: ATTACHED, frame: fences, isFence: fences.includes(line) });
  }
}

function markBlocks(lines: Line[], blocks: Block[], source: Lines): void {
  const tops = blocks.filter((block) => block.type === 'heading' && block.level === 1);
  let header: Line[] = [];
  for (const block of blocks) {
    const isHeader = block.type === 'row' && block.header === null;
    const own = lines.slice(block.line - 1, block.endLine + (isHeader ? 1 : 0));
    const isTitle = tops.length === 1 && block === tops[0] && block === blocks[0];
    const unit = { type: block.type, markerLength: block.start - source.start(block.line), isTitle };
    const fences = block.type === 'code' ? [own[0], own.at(-1)].filter(isFence) : [];
    const origin =
      block.type === 'bullet' ? lines.slice(firstLineWithComments(source, block.line) - 1, block.line - 1) : [];
    if (isHeader) header = own;
    const frame = block.type === 'row' ? header : block.type === 'heading' ? own : [...fences, ...origin];
    for (const line of own)
      Object.assign(line, { unit, frame, depth: ATTACHED, isFence: fences.includes(line), isFirst: line === own[0] });
    if (own[0] && !isTitle) own[0].depth = depthOf(block);
  }
}

function isFence(line?: Line): line is Line {
  return line !== undefined && /```|~~~/.test(line.text);
}

function depthOf(block: Block): number {
  if (block.type === 'heading') return block.level;
  if (block.type === 'row') return block.header === null ? BODY : BODY + 1;
  return BODY + ('indent' in block ? Math.min(block.indent, 100) : 0);
}

function nest(lines: Line[]): void {
  const open: Line[] = [];
  let first: Line | undefined;
  for (const line of lines.filter(({ isBlank }) => !isBlank)) {
    const { type, isTitle } = line.unit;
    if (line.unit !== first?.unit) {
      first = line;
      while (type !== 'other' && (open.at(-1)?.depth ?? 0) >= line.depth) open.pop();
      line.parent = type === 'other' ? open.findLast(({ depth }) => depth < BODY) : open.at(-1);
      if ((type === 'heading' && !isTitle) || type === 'bullet') open.push(line);
    } else line.parent = first.parent;
    if (!line.parent) continue;
    line.parent.hasChildren = true;
    line.key = `${line.parent.key.slice(0, line.parent.key.length - line.parent.text.length + KEYED_CONTEXT)}\n${line.text}`;
  }
}

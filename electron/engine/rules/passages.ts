import { lastAtMost } from '../collections';
import type { Movable } from '../contract/files';
import { type Block, scanBlocks } from '../documents/blocks';
import { Lines } from '../documents/lines';
import { firstLineWithComments } from '../documents/noise';
import type { Heading, Link, Span } from '../documents/types';
import { codeBlocksIn } from './code-blocks';
import type { RuleContext } from '../contract/types';

/** Whole lines that make sense only together: a bullet with its children, a paragraph, a table, a numbered list. */
export interface Passage extends Movable {
  text: string;
  /** The heading right above it; none on top of the file. */
  section: Heading | undefined;
  /** The headings above it, outermost first, without the file's title. */
  headings: string[];
}

export function bytesIn(passages: Passage[]): number {
  return passages.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}

/** The prose of a listing that may be moved elsewhere. What links somewhere is navigation, and by default stays. */
export function passagesIn(
  context: RuleContext,
  path: string,
  linkStays: (link: Link) => boolean = () => true,
): Passage[] {
  const { tree } = context;
  const source = tree.text(path);
  const { statements, links, headings } = tree.document(path);
  const navigation = links
    .filter(linkStays)
    .filter((link) => link.kind !== 'path' || tree.links.resolve(path, link) !== null)
    .map(({ start }) => start)
    .sort((a, b) => a - b);
  const title = headings[0]?.level === 1 ? headings[0] : undefined;
  const starts = statements.map(({ start }) => start);
  // Spans come in order, so the headings above them are kept up in one pass.
  let above: Heading[] = [];
  let next = title ? 1 : 0;
  return spansOf(source, tree.document(path).frontMatter?.end ?? 0).flatMap((span) => {
    for (let heading = headings[next]; heading && heading.start < span.start; heading = headings[++next])
      above.push(heading);
    above = above.filter(({ sectionEnd }) => span.start < sectionEnd);
    const navigates = lastAtMost(navigation, span.end - 1) > lastAtMost(navigation, span.start - 1);
    const own = statements.slice(lastAtMost(starts, span.start - 1) + 1, lastAtMost(starts, span.end - 1) + 1);
    const text = source.slice(span.start, span.end);
    const stays = own.some((statement) => context.isPinned(path, statement) || !context.wasReviewed(statement));
    if (own.length === 0 || stays || navigates || context.holdsSecret(text)) return [];
    return [{ ...span, text, statements: own, section: above.at(-1), headings: above.map((heading) => heading.text) }];
  });
}

/** What a person may choose to move: the passages, and each code block that is part of none. */
export function choosableIn(context: RuleContext, path: string, linkStays?: (link: Link) => boolean): Passage[] {
  const { tree } = context;
  const { headings, problems } = tree.document(path);
  const passages = passagesIn(context, path, linkStays);
  // A fence that is never closed would take the rest of its section along.
  if (problems.length > 0) return passages;
  const belowTitle = headings.slice(Number(headings[0]?.level === 1));
  const blocks = codeBlocksIn(tree, path).flatMap((code): Passage[] => {
    const { start, end } = code;
    const text = tree.text(path).slice(start, end);
    const isPart = passages.some((passage) => passage.start <= start && start < passage.end);
    if (isPart || context.isPinned(path, code) || context.holdsSecret(text)) return [];
    const above = belowTitle.filter((heading) => heading.start < start && start < heading.sectionEnd);
    return [
      { start, end, text, code, statements: [], section: above.at(-1), headings: above.map((each) => each.text) },
    ];
  });
  return [...passages, ...blocks].sort((a, b) => a.start - b.start);
}

function spansOf(source: string, bodyStart: number): Span[] {
  const lines = new Lines(source);
  const groups: Block[][] = [];
  for (const block of scanBlocks(lines, lines.lineAt(bodyStart)).blocks) {
    const group = groups.at(-1);
    if (group && continues(group, block, lines)) group.push(block);
    else groups.push([block]);
  }
  return groups.map((group) => {
    const line = group[0]?.line ?? 1;
    return {
      start: lines.start(firstLineWithComments(lines, line)),
      end: lines.start((group.at(-1)?.endLine ?? 0) + 1),
    };
  });
}

function continues([first]: Block[], block: Block, lines: Lines): boolean {
  if (!first || [first.type, block.type].some((type) => type === 'heading' || type === 'generated')) return false;
  const isNumbered = ({ line }: Block): boolean => /^\s*\d+[.)、]/.test(lines.content(line));
  const isIntroduced = first.type === 'paragraph' && /[:：][*_\s]*$/.test(lines.content(first.endLine));
  if (block.type === 'code' || (isIntroduced && block.type !== 'paragraph')) return true;
  if (block.type === 'row') return block.header !== null;
  if (first.type !== 'bullet' || !('indent' in block)) return false;
  return block.indent > first.indent || (isNumbered(first) && isNumbered(block));
}

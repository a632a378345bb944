import type { StateBlock, Token } from 'markdown-it';
import { createParser } from './commonmark';
import type { Lines } from './lines';
import type { Document } from './types';

type Kind =
  | { type: 'code'; isUnclosed?: boolean }
  | { type: 'heading'; level: number; isUnderlined: boolean }
  | { type: 'definition' }
  /** A comment or a rule. */
  | { type: 'wordless' }
  | { type: 'generated'; by: 'winnow' | 'agent'; name: string };

/** A block that is not running text. */
export type Leaf = Kind & { endLine: number };

export interface Structure {
  /** By first line. */
  leaves: Map<number, Leaf>;
  definitions: Document['definitions'];
}

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const VERBATIM_TAG = /^<(pre|script|style|textarea)(?=[\s>]|$)/i;
const GENERATED_START = /^\s*<!--\s*(winnow|openclaw:dreaming):(\S+):start\s*-->/;
/** From 100 levels on, markdown-it would drop the rest of the file. */
const DEEPEST = 80;
const LEAF_TOKENS = new Set(['code_block', 'heading_open', 'reference_definition', 'hr']);
const INTERRUPTS = { alt: ['paragraph', 'reference', 'blockquote', 'list'] };

const parser = createParser();

/** The state of one parse. Lines count from 0 here, as markdown-it has them. */
class Parse extends parser.block.State {
  readonly leaves = new Map<number, Leaf>();
  readonly kept: Token[] = [];
  private readonly unwanted = new this.Token('', '', 0);
  private readonly neverClosed = new Set<string>();

  /** Only leaves get a token of their own: making those of a long list is half of a parse, and many times its size. */
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    this.level += nesting;
    if (!LEAF_TOKENS.has(type)) return this.unwanted;
    const token = new this.Token(type, tag, nesting);
    this.kept.push(token);
    return token;
  }

  /** A line without its indentation and the marks of the lists and quotes that hold it. */
  content(line: number): string {
    return this.src.slice((this.bMarks[line] ?? 0) + (this.tShift[line] ?? 0), this.eMarks[line]);
  }

  /** Within the list item or quote that is being read; below 0 for a line that leaves it. */
  indent(line: number): number {
    return (this.sCount[line] ?? 0) - this.blkIndent;
  }

  find(from: number, end: number, test: (content: string, line: number) => boolean): number | undefined {
    for (let line = from; line < end; line++) if (test(this.content(line), line)) return line;
    return undefined;
  }

  /** Remembers a closer that never comes, so that many unclosed openers stay linear. */
  findCloser(closer: string, ...search: Parameters<Parse['find']>): number | undefined {
    if (this.neverClosed.has(closer)) return undefined;
    const found = this.find(...search);
    if (found === undefined && search[1] === this.bMarks.length - 1) this.neverClosed.add(closer);
    return found;
  }

  beforeNextSection(from: number, end: number): number {
    return (this.find(from, end, (content, line) => this.sCount[line] === 0 && /^#{1,2} /.test(content)) ?? end) - 1;
  }
}

/** Finds the last line of a leaf that starts at `start`. */
type Reader = (parse: Parse, start: number, end: number) => (Kind & { last: number }) | undefined;

/** CommonMark's fence, but for two slips that would turn all the rest of a file into code. */
const readFence: Reader = (parse, start, end) => {
  const ticks = FENCE.exec(parse.content(start))?.[0];
  if (!ticks) return undefined;
  const isCloser = (content: string): boolean => content.startsWith(ticks) && /^(?:`+|~+)\s*$/.test(content);
  const leaves = (content: string, line: number): boolean => content !== '' && parse.indent(line) < 0;
  const ends = (content: string, line: number): boolean =>
    leaves(content, line) || (parse.indent(line) < 4 && isCloser(content));

  if (parse.level === 0) {
    const last = parse.findCloser(ticks, start + 1, end, ends);
    // A pasted reply that was cut off inside its code.
    if (last === undefined) return { type: 'code', isUnclosed: true, last: parse.beforeNextSection(start + 1, end) };
    return { type: 'code', last };
  }
  const last = parse.find(start + 1, end, ends);
  if (last === undefined || !leaves(parse.content(last), last)) return { type: 'code', last: last ?? end - 1 };
  // Code under a bullet that is not indented like its fences.
  const next = parse.find(last, end, (content) => FENCE.test(content));
  const closes = next !== undefined && isCloser(parse.content(next)) && parse.sCount[next] === parse.sCount[start];
  return { type: 'code', last: closes ? next : last - 1 };
};

const readGenerated: Reader = (parse, start, end) => {
  const [, maker, name = ''] = GENERATED_START.exec(parse.content(start)) ?? [];
  if (!maker) return undefined;
  const closer = `${maker}:${name}:end`;
  const found = parse.findCloser(closer, start + 1, end, (text) => text.includes(closer) || GENERATED_START.test(text));
  const by = maker === 'winnow' ? 'winnow' : 'agent';
  if (found !== undefined && parse.content(found).includes(closer)) return { type: 'generated', by, name, last: found };
  // Without its end marker, a block of Winnow's would swallow a person's text, and the next refresh replace it.
  if (by === 'winnow') return undefined;
  return { type: 'generated', by, name, last: parse.beforeNextSection(start + 2, found ?? end) };
};

const readComment: Reader = (parse, start, end) => {
  if (!parse.content(start).startsWith('<!--')) return undefined;
  const last = parse.findCloser('-->', start, end, (content) => content.includes('-->'));
  const hasWordsAfter = last === start && !parse.content(start).trimEnd().endsWith('-->');
  return last === undefined || hasWordsAfter ? undefined : { type: 'wordless', last };
};

const readVerbatimTag: Reader = (parse, start, end) => {
  const tag = VERBATIM_TAG.exec(parse.content(start))?.[1];
  if (!tag) return undefined;
  const closer = `</${tag.toLowerCase()}>`;
  const last = parse.findCloser(closer, start, end, (content) => content.toLowerCase().includes(closer));
  return { type: 'code', last: last ?? parse.beforeNextSection(start + 1, end) };
};

function readLeaf(parse: StateBlock, start: number, end: number, onlyAsks: boolean): boolean {
  if (!(parse instanceof Parse)) return false;
  if (parse.indent(start) >= 4 || !/^[`~<]/.test(parse.content(start))) return false;
  if (onlyAsks && FENCE.test(parse.content(start))) return true;
  for (const read of [readFence, readGenerated, readComment, readVerbatimTag]) {
    const found = read(parse, start, end);
    if (!found) continue;
    if (onlyAsks) return true;
    const { last, ...kind } = found;
    parse.leaves.set(start + 1, { ...kind, endLine: last + 1 });
    parse.line = last + 1;
    return true;
  }
  return false;
}

/** Leaves the rest of a list to be read as running text. */
function skipTooDeep(state: StateBlock, start: number, end: number): boolean {
  if (state.level < DEEPEST || !(state instanceof Parse)) return false;
  state.line = state.find(start + 1, end, (_, line) => state.sCount[line] === 0) ?? end;
  return true;
}

parser.block.ruler.before('table', 'too-deep', skipTooDeep);
parser.block.ruler.at('fence', readLeaf, INTERRUPTS);

/** Where a text's code, headings and link definitions are, as CommonMark has it. */
export function readStructure(lines: Lines, firstLine: number): Structure {
  const parse = new Parse(lines.text, parser, {}, []);
  parser.block.tokenize(parse, firstLine - 1, parse.lineMax);
  for (const token of parse.kept) {
    const [before = 0, endLine = 0] = token.map ?? [];
    parse.leaves.set(before + 1, { ...kindOf(token), endLine });
  }
  return { leaves: parse.leaves, definitions: parse.env.references };
}

function kindOf({ type, tag, markup }: Token): Kind {
  if (type === 'hr') return { type: 'wordless' };
  if (type !== 'heading_open') return { type: type === 'code_block' ? 'code' : 'definition' };
  return { type: 'heading', level: Number(tag.slice(1)), isUnderlined: !markup.startsWith('#') };
}

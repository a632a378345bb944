import matter from 'gray-matter';
import { type Document, isCollection, parseDocument as parseYaml, visit } from 'yaml';
import { LIMITS } from '../limits';
import { fieldName } from './fields';
import type { FrontMatter, FrontMatterField, Problem } from './types';

const KEY_LINE = /^(["']?)([\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,60})\1[:：](?:[ \t]+|$|(?<=：))/u;
const MOST = LIMITS.frontMatter;
/** gray-matter copies all that it is given, and nearly all front matter ends within this many characters. */
const GLANCE = 1024;
/** gray-matter only finds the block: its own engines run JavaScript, and know none of the limits. */
const ENGINES = {
  yaml: (): object => ({}),
  javascript: (): never => {
    throw new Error('Front matter is never run.');
  },
};

export interface FrontMatterReading {
  frontMatter: FrontMatter | null;
  /** Where the Markdown starts, also when the front matter before it could not be read. */
  bodyStart: number;
  problem?: Problem;
}

export function readFrontMatter(text: string): FrontMatterReading {
  let open = 0;
  while (text[open] === '\n') open++;
  const start = matter.test(text.slice(open)) ? endOfFence(text, open) : undefined;
  if (start === undefined || !startsLikeYaml(text.slice(start, start + 1000)))
    return { frontMatter: null, bodyStart: 0 };

  const head = text.slice(0, start + MOST.characters);
  const dashes = findClosingFence(head, open, '---');
  const before = head.slice(0, dashes?.close);
  const fence = (before.includes('\n...') ? findClosingFence(before, open, '...') : undefined) ?? dashes;
  if (!fence) {
    const within = text.length - start > MOST.characters ? ` within the limit of ${MOST.characters / 1024} KB` : '';
    const message = `The front matter is never closed${within}. Add a line of three dashes after its last key.`;
    return { frontMatter: null, bodyStart: 0, problem: { line: 1, message } };
  }
  const { close, end } = fence;
  const source = text.slice(start, close);
  try {
    return { frontMatter: { data: parse(source), fields: locateFields(source, start), close, end }, bodyStart: end };
  } catch (error) {
    const { message, linePos } = error as Error & { linePos?: { line: number }[] };
    const cause = message.split(/ at line |\n/)[0] ?? message;
    const line = 1 + (linePos?.[0]?.line ?? 0);
    return {
      frontMatter: null,
      bodyStart: end,
      problem: { line, message: `The front matter is not valid YAML (${cause}). Mend it or quote the value.` },
    };
  }
}

/** gray-matter takes any line that begins like a fence for one, so `---js` and `----` are refused here. */
function endOfFence(text: string, fence: number): number | undefined {
  const end = text.indexOf('\n', fence) + 1;
  return end > 0 && /^[ \t]*\n$/.test(text.slice(fence + 3, end)) ? end : undefined;
}

/** Where gray-matter stops at a line that is no fence, it carries on from that line. */
function findClosingFence(head: string, open: number, closer: string): Pick<FrontMatter, 'close' | 'end'> | undefined {
  for (let line = open; ;) {
    const lineEnd = head.indexOf('\n', line);
    if (lineEnd < 0) return undefined;
    const length = lengthOfBlock(head.slice(line), head.slice(line, lineEnd), closer);
    if (length === undefined) return undefined;
    line = lineEnd + length + 1;
    const end = endOfFence(head, line);
    if (end !== undefined) return { close: line, end };
  }
}

/** From the end of the opening line to the end of the last line before `closer`. */
function lengthOfBlock(text: string, opener: string, closer: string): number | undefined {
  const measure = (part: string): number | undefined => {
    // Given options, gray-matter does not keep every text in its cache.
    const { length } = matter(part, { delimiters: [opener, closer], engines: ENGINES }).matter;
    // A block that is never closed takes all the rest.
    return opener.length + length < part.length ? length : undefined;
  };
  const start = opener.length + 1;
  const length = measure(text.slice(0, start + GLANCE));
  if (length !== undefined || text.length <= start + GLANCE) return length;
  // gray-matter would take seconds over a long run of blank lines.
  return measure(text.slice(0, start) + text.slice(start).replace(/\s(?=\s)/g, '_'));
}

/** A file may open with a rule of three dashes that is only decoration. */
function startsLikeYaml(text: string): boolean {
  const first = /(?<![^\n])(?!#)[^\S\n]*\S[^\n]*/.exec(text)?.[0];
  return first !== undefined && (KEY_LINE.test(first) || text.startsWith('---\n'));
}

function parse(source: string): Record<string, unknown> {
  if (source.length > MOST.lines && source.split('\n').length - 1 > MOST.lines)
    throw new Error(`it has more than ${MOST.lines} lines`);
  const document = parseYaml(quoteLooseValues(source).slice(0, -1), { uniqueKeys: true });
  const [error] = document.errors;
  if (error) throw error;
  // An alias takes a star, and each level of nesting a mark.
  if (source.includes('*') || (source.match(/[-:?[{]/g)?.length ?? 0) >= MOST.nesting) checkLimits(document);
  const data: unknown = document.toJS({ maxAliasCount: MOST.aliases }) ?? {};
  if (typeof data !== 'object' || data === null || Array.isArray(data)) throw new Error('it is not a list of keys');
  return data as Record<string, unknown>;
}

function checkLimits(document: Document): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MOST.aliases) throw new Error(`it has more than ${MOST.aliases} aliases`);
    },
    Collection(_key, _node, ancestors) {
      if (ancestors.filter(isCollection).length >= MOST.nesting)
        throw new Error(`it is nested more than ${MOST.nesting} deep`);
    },
  });
}

/** Agents write `title: Decision: X` and `tags: #a #b`, and mean the whole rest of the line. */
function quoteLooseValues(source: string): string {
  let blockIndent = Infinity;
  return source.replace(/^([ \t]*)(.*)$/gm, (line: string, indent: string, rest: string) => {
    if (indent.length > blockIndent || !rest) return line;
    blockIndent = Infinity;
    const key = KEY_LINE.exec(rest);
    if (!key) return line;
    const value = rest.slice(key[0].length).trim();
    if (/^[|>][+-]?\d?$/.test(value)) blockIndent = indent.length;
    const isWhole = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\[[^\]]*\]|\{.*\})(?:\s+#.*)?$/.test(value);
    const opensList = /^[[{][^\]}]*$/.test(value);
    const isLoose = /^[`@%]|^#\S|^\*\*|^\[.*\]|^(["']).*\1./.test(value) || /:(?: |$)/.test(value.replace(/ #.*/, ''));
    return `${indent}${key[2]}: ${isLoose && !isWhole && !opensList ? JSON.stringify(value) : value}`;
  });
}

function locateFields(source: string, offset: number): Map<string, FrontMatterField> {
  const fields = new Map<string, FrontMatterField>();
  let current: FrontMatterField | undefined;
  let start = offset;
  for (const line of source.split('\n').slice(0, -1)) {
    const end = start + line.length + 1;
    const key = KEY_LINE.exec(line);
    if (key) {
      const value = line.slice(key[0].length);
      const uncommented = /^["']/.test(value) ? (/^(["']).*\1/.exec(value)?.[0] ?? value) : value.replace(/ # .*$/, '');
      const valueStart = start + key[0].length;
      current = { entry: { start, end }, value: { start: valueStart, end: valueStart + uncommented.trimEnd().length } };
      fields.set(fieldName(key[2] ?? ''), current);
    } else if (current && line.trim() && !line.trimStart().startsWith('#')) {
      current.entry.end = end;
      current.value.end = end - 1;
    }
    start = end;
  }
  return fields;
}

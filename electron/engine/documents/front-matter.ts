import matter from 'gray-matter';
import { isCollection, parseDocument as parseYaml, visit } from 'yaml';
import { LIMITS } from '../limits';
import { fieldName } from './fields';
import type { FrontMatter, FrontMatterField, Problem } from './types';

const OPENING_FENCE = /^\n*---[ \t]*\n/;
const KEY_LINE = /^(["']?)([\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,60})\1[:：](?:[ \t]+|$|(?<=：))/u;
const MOST = LIMITS.frontMatter;

export interface FrontMatterReading {
  frontMatter: FrontMatter | null;
  /** Where the Markdown starts, also when the front matter before it could not be read. */
  bodyStart: number;
  problem?: Problem;
}

export function readFrontMatter(text: string): FrontMatterReading {
  const start = OPENING_FENCE.exec(text)?.[0].length;
  if (start === undefined || !startsLikeYaml(text.slice(start, start + 1000)))
    return { frontMatter: null, bodyStart: 0 };

  const fence = /^(?:---|\.\.\.)[ \t]*\n/m.exec(text.slice(start, start + MOST.characters));
  if (!fence) {
    const within = text.length - start > MOST.characters ? ` within the limit of ${MOST.characters / 1024} KB` : '';
    const message = `The front matter is never closed${within}. Add a line of three dashes after its last key.`;
    return { frontMatter: null, bodyStart: 0, problem: { line: 1, message } };
  }
  const close = start + fence.index;
  const end = close + fence[0].length;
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

/** A file may open with a rule of three dashes that is only decoration. */
function startsLikeYaml(text: string): boolean {
  const first = text.split('\n').find((line) => line.trim() && !line.startsWith('#'));
  return first !== undefined && (KEY_LINE.test(first) || text.startsWith('---\n'));
}

function parse(source: string): Record<string, unknown> {
  if (source.split('\n').length - 1 > MOST.lines) throw new Error(`it has more than ${MOST.lines} lines`);
  // The fence is rebuilt here, so that a file cannot name gray-matter's engine that evaluates JavaScript.
  return matter(`---\n${quoteLooseValues(source)}---\n`, { engines: { yaml: strictYaml } }).data;
}

function strictYaml(source: string): object {
  const document = parseYaml(source.replace(/^\n/, ''), { uniqueKeys: true });
  const [error] = document.errors;
  if (error) throw error;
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
  const data: unknown = document.toJS({ maxAliasCount: MOST.aliases }) ?? {};
  if (typeof data !== 'object' || data === null || Array.isArray(data)) throw new Error('it is not a list of keys');
  return data;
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

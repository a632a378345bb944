import type { StateInline } from 'markdown-it';
import { createParser } from './commonmark';
import type { Lines } from './lines';
import type { Document, Link, Span } from './types';

/** What agents write besides CommonMark: a wikilink, and a file name with spaces. */
const WIKI =
  /\[\[(?<target>[^[\]\n|#]{1,300})(?:#[^[\]\n|]{0,200})?(?:\\?\|(?<label>[^[\]\n]{0,300}))?\]\](?!\([^()\s]{0,2000}\.\w{1,5}[)#])/dy;
const SPACED =
  /!?\[(?<label>(?:[^[\]\n]|\[[^[\]\n]{0,200}\]){0,500})\]\([ \t]*(?<target>(?:[^()<>`\n"]|\([^()\n]{0,200}\)){1,2000}?(?:\.\w{1,5}|\/)(?:#[^()\n"]{0,200}?)?)(?:[ \t]+"[^"\n]{0,300}")?\)/dy;
const CODE = /^(`+)(?<target>[^`\n]{1,1000})\1$/d;
const TAG = /^<(?:a|img)\s[^<>]{0,300}?(?:href|src)=(["'])(?<target>[^"'\n]{1,2000})\1/di;
const DEFINITION = /(?<=^[ \t>*+-]{0,12})\[(?<label>(?:[^[\]\\^]|\\.){1,1000})\]:[\s>]*/my;

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const NOTE_PATH = /^[^\s*?<>|$~{}][^*?<>|${}]*\.(?:md|jsonl)$|^[\p{L}\p{N}_./-]+\/$/iu;
/** OpenClaw's reply directives look like wikilinks. */
const DIRECTIVE = /^\s*(?:reply_to|audio_as_voice|tts\b)/;

const parser = createParser();

/** Some inline markup, at offsets into the text that was walked. */
interface Mark extends Span {
  kind: Link['kind'];
  label?: string;
  /** Where its address is written. A link by reference has none. */
  address?: Span;
}

/** The links to files in a span of text. */
export function findLinks(span: Span, lines: Lines): Link[] {
  const source = lines.text.slice(span.start, span.end);
  return marksIn(source).flatMap(({ kind, label, address, ...whole }): Link | [] => {
    if (!address) return [];
    const written = source.slice(address.start, address.end);
    const target = written.replace(kind === 'path' ? /(?:#[^/]*|:\d+(?:-\d+)?)$/ : /(?<!&)#.*/, '').trimEnd();
    if (!target || HAS_SCHEME.test(target)) return [];
    if ((kind === 'path' && !NOTE_PATH.test(target)) || (kind === 'wiki' && DIRECTIVE.test(target))) return [];
    const start = span.start + address.start;
    return {
      ...{ kind, target, label: label ?? target, start, end: start + target.length, line: lines.lineAt(start) },
      whole: { start: span.start + whole.start, end: span.start + whole.end },
    };
  });
}

/** The links such as `[text][name]` in a span: where their `[name]` stands, and what it is defined as. */
export function findReferences(
  text: string,
  span: Span,
  definitions: Document['definitions'],
): (Span & { href: string })[] {
  const source = text.slice(span.start, span.end);
  return (definitions ? marksIn(source, definitions) : []).flatMap(({ address, label = '', start, end }) => {
    if (address) return [];
    const afterLabel = source.indexOf('[', start) + label.length + 2;
    const name = parser.utils.normalizeReference(source.slice(afterLabel + 1, end - 1) || label);
    const href = definitions?.[name]?.href;
    return href === undefined ? [] : { start: span.start + afterLabel, end: span.start + end, href };
  });
}

/** A link's target without Markdown's backslashes and entities. */
export function unescaped(target: string): string {
  return parser.utils.unescapeAll(target);
}

/** markdown-it gives no offsets, so it is stepped through the text one piece of markup at a time. */
function marksIn(source: string, references?: Document['definitions']): Mark[] {
  if (!/[[`<]/.test(source)) return [];
  const state = new parser.inline.State(source, parser, { references }, []);
  const marks: Mark[] = [];
  while (state.pos < source.length) {
    const start = state.pos;
    const mark =
      source[start] === '['
        ? (markOf('wiki', stickyAt(WIKI, source, start)) ?? definitionAt(source, start))
        : undefined;
    const found = mark ?? nextMark(state);
    if (!found) continue;
    marks.push(found);
    state.pos = found.end;
  }
  return marks;
}

function nextMark(state: StateInline): Mark | undefined {
  const { src: source, pos: start } = state;
  parser.inline.skipToken(state);
  const end = state.pos;
  if (source[start] === '`') return markOf('path', CODE.exec(source.slice(start, end)), start);
  if (source[start] === '<') {
    const mark = markOf('markdown', TAG.exec(source.slice(start, end)), start);
    return mark && { ...mark, end };
  }
  const opening = source[start] === '!' ? start + 1 : start;
  if (source[opening] !== '[') return undefined;
  const labelEnd = end > start + 1 ? parser.helpers.parseLinkLabel(state, opening) : -1;
  if (labelEnd < 0 || labelEnd >= end) {
    state.pos = start + 1;
    return markOf('markdown', stickyAt(SPACED, source, start));
  }
  const isInline = source[labelEnd + 1] === '(' && end > labelEnd + 1;
  const from = labelEnd + 2 + (/^\s*/.exec(source.slice(labelEnd + 2, end))?.[0].length ?? 0);
  const address = isInline ? (addressAt(source, from) ?? { start: from, end: from }) : undefined;
  return { kind: 'markdown', start, end, label: source.slice(opening + 1, labelEnd), address };
}

/** Only one that names a file: "[09:15]: deployed" is a line of a log. */
function definitionAt(source: string, start: number): Mark | undefined {
  const match = stickyAt(DEFINITION, source, start);
  const address = match && addressAt(source, start + match[0].length);
  if (!address || !/\.\w{1,5}(?:#\S*)?$/.test(source.slice(address.start, address.end))) return undefined;
  const rest = /^>?(?:[ \t]+(?:".*"|'.*'|\(.*\)))?[ \t]*(?=\n|$)/.exec(source.slice(address.end, address.end + 1000));
  return rest
    ? { kind: 'markdown', start, end: address.end + rest[0].length, label: match.groups?.label, address }
    : undefined;
}

/** Without the angle brackets that may be around it. */
function addressAt(source: string, start: number): Span | undefined {
  const { ok, pos: end } = parser.helpers.parseLinkDestination(source, start, source.length);
  if (!ok) return undefined;
  return source[start] === '<' ? { start: start + 1, end: end - 1 } : { start, end };
}

function stickyAt(pattern: RegExp, source: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(source);
}

function markOf(kind: Link['kind'], match: RegExpExecArray | null, offset = 0): Mark | undefined {
  const range = match?.indices?.groups?.target;
  if (!range) return undefined;
  const start = offset + match.index;
  const address = { start: offset + range[0], end: offset + range[1] };
  return { kind, start, end: start + match[0].length, label: match.groups?.label, address };
}

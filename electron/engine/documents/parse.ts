import { fingerprint } from '../fingerprint';
import { type Block, scanBlocks } from './blocks';
import { openConflictIn } from './conflicts';
import { textField } from './fields';
import { readFrontMatter } from './front-matter';
import { plainText } from './inline';
import { Lines } from './lines';
import { parseRecords } from './records';
import { StatementReader } from './statements';
import type { Document, FrontMatter, Link, Statement } from './types';

const CONFLICT =
  'An unfinished git merge begins here, so the file is left alone. Keep what is right of both sides, and remove the markers.';

/** For a text outside a tree, by its name alone. It has `\n` line endings and a final newline, as `decode` gives it. */
export function parseDocument(path: string, text: string): Document {
  return /\.jsonl$/i.test(path) ? finished(parseRecords(text), text) : parseMarkdown(text);
}

/** What holds in every format: an open conflict leaves no statements, and no two have one key. */
export function finished(document: Document, text: string, blocks: Block[] = []): Document {
  const conflict = text.includes('<<<<<<<') ? openConflictIn(new Lines(text), blocks) : undefined;
  if (conflict) return { ...document, statements: [], problems: [{ line: conflict, message: CONFLICT }], conflict };
  numberRepeatedKeys(document.statements);
  return document;
}

export function parseMarkdown(text: string): Document {
  const lines = new Lines(text);
  const { frontMatter, bodyStart, problem } = readFrontMatter(text);
  const { blocks, generated, definitions, problems } = scanBlocks(lines, lines.lineAt(bodyStart));
  const reader = new StatementReader(text, lines);
  for (const block of blocks) reader.read(block);

  const { headings, statements } = reader;
  const document: Document = {
    frontMatter,
    title: '',
    headings,
    statements,
    links: frontMatter ? [...pathsIn(frontMatter, text, lines), ...reader.links] : reader.links,
    generated,
    definitions,
    problems: problem ? [problem, ...problems] : problems,
  };
  document.title =
    textField(document, 'title') ??
    headings.find(({ level }) => level === 1)?.text ??
    textField(document, 'name') ??
    '';

  const isWinnows = statements.length === 0 && generated.some(({ by }) => by === 'winnow');
  const description = isWinnows ? undefined : descriptionOf(document, text, lines);
  if (description) statements.unshift(description);
  return finished(document, text, blocks);
}

function descriptionOf(document: Document, text: string, lines: Lines): Statement | undefined {
  const field = document.frontMatter?.fields.get('description');
  const words = plainText(textField(document, 'description') ?? '');
  if (!field || !words) return undefined;
  return {
    ...field.value,
    key: fingerprint('description', words),
    kind: 'description',
    text: words,
    raw: text.slice(field.value.start, field.value.end),
    line: lines.lineAt(field.entry.start),
    endLine: lines.lineAt(field.entry.end - 1),
    extent: field.entry,
    headings: [],
    parents: [],
    hasChildren: false,
    struck: false,
    links: [],
  };
}

/** Values such as `superseded-by: ../new/README.md`. */
function pathsIn(frontMatter: FrontMatter, text: string, lines: Lines): Link[] {
  const paths = text.slice(0, frontMatter.close).matchAll(/(?<=[\s"'[,(])[\p{L}\p{N}_./-]{1,300}\.md(?=[\s"'\],)#])/gu);
  return Array.from(paths, ({ 0: target, index: start }) => {
    const span = { start, end: start + target.length };
    return { kind: 'path', target, label: target, ...span, whole: span, line: lines.lineAt(start) };
  });
}

function numberRepeatedKeys(statements: Statement[]): void {
  const seen = new Map<string, number>();
  for (const statement of statements) {
    const earlier = seen.get(statement.key) ?? 0;
    seen.set(statement.key, earlier + 1);
    if (earlier) statement.key += `-${earlier + 1}`;
  }
}

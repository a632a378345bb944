import { escapeMarkdown } from '@shared/wording';
import { v7 } from 'uuid';
import { field, textField } from '../../documents/fields';
import { hashOf } from '../../fingerprint';
import { type FieldValue, frontMatterText, generatedBlock, setFields, setGenerated } from '../../rules/edits';
import type { RuleContext, Situation } from '../../contract/types';
import type { Edit, Operation } from '../../tree/operations';
import { folderOf, nameOf, stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { isReadme } from './places';

export interface FileHeader {
  title: string;
  description: string;
  purpose: string;
  tags: string[];
}

/** A UUID v7 that depends only on the plan's clock and the path, so that the preview is what gets written. */
function docId({ now, agent }: Situation, path: string): string {
  const random = Buffer.from(hashOf(`${agent}/${path}@${now.toISOString()}`), 'hex').subarray(0, 16);
  return v7({ msecs: now.getTime(), random });
}

function standardFields(situation: Situation, path: string, heading: FileHeader): Record<string, FieldValue> {
  const { title, description, purpose, tags } = heading;
  return { 'doc-id': docId(situation, path), title, description, purpose, tags, 'last-updated': situation.today };
}

/** The front matter and title of a new file. */
export function fileHead(situation: Situation, path: string, heading: FileHeader, category?: string): string {
  const fields = {
    ...standardFields(situation, path, heading),
    ...(category && { created: situation.today, category }),
  };
  return `${frontMatterText(fields)}\n# ${escapeMarkdown(heading.title)}\n\n`;
}

/** Moves `last-updated` on. Not for files of facts, such as the index: contradictions are weighed by that date. */
export function touch({ tree, today }: RuleContext, path: string): Edit[] {
  return tree.document(path).frontMatter?.fields.has('last-updated')
    ? setFields(tree, path, { 'last-updated': today })
    : [];
}

export interface GeneratedFile extends FileHeader {
  path: string;
  block: string;
  /** Empty when there is nothing to list. */
  body: string;
  category?: string;
}

/** Creates a file around a generated block, or refreshes just that block. Empty when nothing would change. */
export function writeGenerated(context: RuleContext, file: GeneratedFile): Operation[] {
  const { tree } = context;
  const { path, block, body } = file;
  if (!body) {
    const old = blocksIn(tree, path).find(({ name }) => name === block);
    return old ? [{ op: 'edit', path, start: old.start, end: old.end, text: '' }, ...touch(context, path)] : [];
  }
  if (!tree.has(path)) {
    return [{ op: 'create', path, text: fileHead(context, path, file, file.category) + generatedBlock(block, body) }];
  }
  const operations = setGenerated(tree, path, block, body);
  if (operations.length === 0) return [];
  const document = tree.document(path);
  const fields = Object.entries(standardFields(context, path, { ...file, title: document.title || file.title }));
  const wanted = fields.filter(([key]) => key === 'last-updated' || field(document, key) === undefined);
  return [...setFields(tree, path, Object.fromEntries(wanted)), ...operations];
}

export function blocksIn(tree: Tree, path: string): ReturnType<Tree['document']>['generated'] {
  return tree.document(path).generated.filter(({ by }) => by === 'winnow');
}

/** What a file links to in its author's own text. A link to a folder counts for the folder's README too. */
export function linkedByHand(tree: Tree, path: string): Set<string> {
  const blocks = blocksIn(tree, path);
  const own = tree
    .document(path)
    .links.filter(({ start }) => !blocks.some((block) => block.start <= start && start < block.end));
  const targets = own.flatMap((link) => tree.links.resolve(path, link) ?? []);
  return new Set(
    targets.flatMap((target) => [target, (tree.isFolder(target) && tree.find(`${target}/README.md`)) || target]),
  );
}

/** A title that is safe to copy elsewhere. */
export function titleOf(context: RuleContext, path: string): string {
  const { title } = context.tree.document(path);
  if (title && !context.holdsSecret(title)) return title;
  return isReadme(path) ? nameOf(folderOf(path)) : stemOf(path);
}

/** A description that is safe to copy elsewhere, or nothing. */
export function descriptionOf(context: RuleContext, path: string): string {
  const description = textField(context.tree.document(path), 'description') ?? '';
  return context.holdsSecret(description) ? '' : description;
}

export function linkTo(tree: Tree, from: string, to: string, label: string): string {
  return `[${escapeMarkdown(label)}](${tree.links.href(from, to)})`;
}

/** A list item that points to a file and says what it is. */
export function pointer(tree: Tree, from: string, to: string, label: string, hook = ''): string {
  return `- ${linkTo(tree, from, to, label)}${hook && ` — ${escapeMarkdown(hook)}`}`;
}

/** Nothing, when there are no lines. */
export function section(heading: string, lines: string[]): string {
  return lines.length ? `## ${heading}\n\n${lines.join('\n')}` : '';
}

export function paragraphs(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

import { escapeMarkdown } from '@shared/wording';
import { unique } from '../../../collections';
import { dayField, fieldName, listField, textField } from '../../../documents/fields';
import type { Span, Statement } from '../../../documents/types';
import { type FieldValue, setFields } from '../../../rules/edits';
import type { RuleContext } from '../../../contract/types';
import type { Operation } from '../../../tree/operations';
import type { Tree } from '../../../tree/tree';
import { bodyOf } from '../places';
import { paragraphs } from '../writing';
import { createdOf } from './entries';

export interface Absorbed {
  path: string;
  /** Of the section that it becomes. */
  heading: string;
}

/** Fields that the section's heading or the survivor's own front matter already accounts for. */
const BOOKKEEPING = new Set([
  'doc-id',
  'title',
  'description',
  'purpose',
  'tags',
  'last-updated',
  'created',
  'date',
  'category',
  'amends',
]);

/** Makes each file a section of `survivor`, and deletes it. Only lines that the survivor has word for word are not repeated. */
export function absorb(
  context: RuleContext,
  survivor: string,
  files: Absorbed[],
  { keepsRepeats = false } = {},
): Operation[] {
  const { tree } = context;
  const known = new Set(keepsRepeats ? [] : bodyOf(tree.document(survivor)).map(wording));
  const sections = files.map(({ path, heading }) => {
    const text = paragraphs(
      `## ${escapeMarkdown(heading)}`,
      particulars(tree, path, survivor),
      body(tree, path, survivor, known),
    );
    if (!keepsRepeats) for (const statement of bodyOf(tree.document(path))) known.add(wording(statement));
    return text;
  });
  return [
    ...mergedFields(context, survivor, files),
    { op: 'append', path: survivor, text: paragraphs(...sections) },
    ...files.map(({ path }): Operation => ({ op: 'delete', path, redirect: survivor })),
  ];
}

/** The same words mean the same only under the same sub-heading. */
function wording({ raw, headings }: Statement): string {
  return [...headings.slice(1), raw].join('\n');
}

function mergedFields({ tree }: RuleContext, survivor: string, files: Absorbed[]): Operation[] {
  const document = tree.document(survivor);
  const others = files.map(({ path }) => tree.document(path));
  const ownTags = listField(document, 'tags');
  const tags = unique([...ownTags, ...others.flatMap((other) => listField(other, 'tags'))]);
  const inherited = textField(document, 'doc-id')
    ? undefined
    : others.map((other) => textField(other, 'doc-id')).find(Boolean);
  // The date of the newest text, not of the merge: an old fact must not look fresh beside one that contradicts it.
  const paths = [survivor, ...files.map(({ path }) => path)];
  const latest = paths
    .flatMap((path) => dayField(tree.document(path), 'last-updated') ?? createdOf(tree, path) ?? [])
    .sort()
    .at(-1);
  const fields: Record<string, FieldValue> = {
    ...(inherited && { 'doc-id': inherited }),
    ...(tags.length > ownTags.length && { tags }),
    ...(document.frontMatter && latest && { 'last-updated': latest }),
  };
  return Object.keys(fields).length ? setFields(tree, survivor, fields) : [];
}

/** The description, and whatever else the front matter says that the survivor's does not. */
function particulars(tree: Tree, path: string, survivor: string): string {
  const document = tree.document(path);
  const description = textField(document, 'description');
  const isNew = description && description !== textField(tree.document(survivor), 'description');
  const kept = tree.text(survivor);
  const fields = [...(document.frontMatter?.fields ?? [])]
    .filter(
      ([key, { entry }]) =>
        !BOOKKEEPING.has(fieldName(key)) && !kept.includes(`\n${tree.text(path).slice(entry.start, entry.end)}`),
    )
    .map(([, { entry }]) => `- ${tree.links.carry(path, entry, survivor).trimEnd().replaceAll('\n', '\n  ')}`);
  return paragraphs(isNew ? description : '', fields.join('\n'));
}

function body(tree: Tree, path: string, survivor: string, known: Set<string>): string {
  const document = tree.document(path);
  const text = tree.text(path);
  const [first] = document.headings;
  const title = first?.level === 1 && first.text === document.title ? first : undefined;
  const deeper = document.headings.some((heading) => heading !== title && heading.level === 1) ? '##' : '#';
  const repeats = document.statements.filter(
    (statement) =>
      statement.kind === 'bullet' &&
      !statement.hasChildren &&
      !statement.parents.length &&
      !statement.links.length &&
      known.has(wording(statement)),
  );
  const changes: (Span & { text: string })[] = [
    ...repeats.map(({ extent }) => ({ ...extent, text: '' })),
    ...document.headings.flatMap((heading) => {
      if (heading === title) return [{ start: heading.start, end: heading.end, text: '' }];
      const fits = text[heading.start] === '#' && heading.level + deeper.length <= 6;
      return fits ? [{ start: heading.start, end: heading.start, text: deeper }] : [];
    }),
  ].sort((a, b) => a.start - b.start);

  let read = document.frontMatter?.end ?? 0;
  let result = '';
  for (const change of [...changes, { start: text.length, end: text.length, text: '' }]) {
    result += tree.links.carry(path, { start: read, end: change.start }, survivor) + change.text;
    read = change.end;
  }
  return result.replace(/^\n+/, '').trimEnd();
}

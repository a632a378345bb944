import { stringify } from 'yaml';
import { fieldName } from '../documents/fields';
import type { Span, Statement } from '../documents/types';
import type { Edit, Operation } from '../tree/operations';
import type { Tree } from '../tree/tree';

export type FieldValue = string | number | boolean | string[];

export function replaceSpan(path: string, { start, end }: Span, text: string): Edit {
  return { op: 'edit', path, start, end, text };
}

/** Without what stays the same at either end, which leaves the rest of a line to other proposals. */
export function narrowed(path: string, before: string, { start, end, text }: Span & { text: string }): Edit {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && before[start + head] === text[head]) head++;
  let tail = 0;
  while (head + tail < most && before[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { op: 'edit', path, start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Cuts a statement with its children, and the blank line that would be left over. */
export function removeStatement(tree: Tree, path: string, { extent }: Statement): Edit {
  const text = tree.text(path);
  const followsBlank =
    text.slice(Math.max(0, extent.start - 2), extent.start) === '\n\n' && text[extent.end - 1] === '\n';
  if (followsBlank && text[extent.end] === '\n') return replaceSpan(path, { ...extent, end: extent.end + 1 }, '');
  if (followsBlank && extent.end === text.length) return replaceSpan(path, { ...extent, start: extent.start - 1 }, '');
  return replaceSpan(path, extent, '');
}

/** A value on one line, quoted only where YAML needs it. */
export function yamlValue(value: FieldValue): string {
  const flat = typeof value === 'string' ? value.replace(/\s*\n\s*/g, ' ') : value;
  return stringify(flat, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trimEnd();
}

/** Front matter for a new file. */
export function frontMatterText(fields: Record<string, FieldValue>): string {
  return `---\n${fieldLines(Object.entries(fields))}---\n`;
}

/** Sets front matter values in place; every other key, comment and quote stays as it is. */
export function setFields(tree: Tree, path: string, fields: Record<string, FieldValue>): Edit[] {
  const { frontMatter } = tree.document(path);
  if (!frontMatter) return [replaceSpan(path, { start: 0, end: 0 }, frontMatterText(fields))];
  const text = tree.text(path);
  const edits: Edit[] = [];
  const missing: [string, FieldValue][] = [];
  for (const [key, value] of Object.entries(fields)) {
    const span = frontMatter.fields.get(fieldName(key))?.value;
    if (!span) {
      missing.push([key, value]);
      continue;
    }
    const old = text.slice(span.start, span.end);
    const written = inStyleOf(old, value);
    const gap = /\s/.test(text[span.start - 1] ?? '') || written.startsWith('\n') ? '' : ' ';
    if (written !== old) edits.push(replaceSpan(path, span, gap + written));
  }
  if (missing.length)
    edits.push(replaceSpan(path, { start: frontMatter.close, end: frontMatter.close }, fieldLines(missing)));
  return edits;
}

function fieldLines(fields: [string, FieldValue][]): string {
  return fields.map(([key, value]) => `${key}: ${yamlValue(value)}\n`).join('');
}

function inStyleOf(old: string, value: FieldValue): string {
  if (Array.isArray(value)) {
    const dash = /^\n *- /.exec(old)?.[0];
    return dash && value.length ? value.map((item) => dash + yamlValue(item)).join('') : yamlValue(value);
  }
  if (old.startsWith('"')) return JSON.stringify(String(value));
  return old.startsWith("'") ? `'${String(value).replaceAll("'", "''")}'` : yamlValue(value);
}

/** Marks text as Winnow's own, so that it is never read back as memory. */
export function generatedBlock(name: string, body: string): string {
  const inert = body.trim().replaceAll('<!--', '&lt;!--');
  return `<!-- winnow:${name}:start -->\n${inert}\n<!-- winnow:${name}:end -->\n`;
}

/** Refreshes a generated block, or adds it at the file's end. Empty when it is already so. */
export function setGenerated(tree: Tree, path: string, name: string, body: string): Operation[] {
  const text = generatedBlock(name, body);
  const block = tree.document(path).generated.find((each) => each.by === 'winnow' && each.name === name);
  if (!block) return [{ op: 'append', path, text }];
  return tree.text(path).slice(block.start, block.end) === text ? [] : [replaceSpan(path, block, text)];
}

/** The wanted path of a file or folder, or the first free one of `-02`, `-03` and so on. It is added to `taken`. */
export function freePath(tree: Tree, wanted: string, taken = new Set<string>()): string {
  const [, stem = wanted, extension = ''] = /^(.*[^/])(\.[a-z]+)$/i.exec(wanted) ?? [];
  let path = wanted;
  for (let number = 2; tree.find(path) !== null || taken.has(path.toLowerCase()); number++) {
    path = `${stem}-${String(number).padStart(2, '0')}${extension}`;
  }
  taken.add(path.toLowerCase());
  return path;
}

/** Words made safe as a file name on every system, in any script. */
export function slugOf(words: string, fallback = 'untitled'): string {
  const letters = Array.from(
    words
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'),
  );
  const slug = letters.slice(0, 60).join('').replace(/^-|-$/g, '');
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-${fallback}` : slug || fallback;
}

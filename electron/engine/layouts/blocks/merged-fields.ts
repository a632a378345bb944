import { groupBy } from '../../collections';
import { listItems } from '../../documents/fields';
import { type FieldValue, replaceSpan } from '../../rules/edits';
import type { RuleContext } from '../../contract/types';
import type { Operation } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { confirmation } from './block';
import type { Twin } from './twins';

const COMBINED_KEYS = ['type', 'confidence', 'source', 'origin', 'created', 'updated', 'last-confirmed', 'tags'];

/** The survivor's fields that a merge changes. */
export function combinedFields(
  { tree, today }: RuleContext,
  survivor: Twin,
  group: Twin[],
): Record<string, FieldValue> {
  const confidence = Math.max(...group.map((twin) => twin.confidence));
  const [created] = group.flatMap((twin) => twin.created ?? []).sort();
  const spellings = groupBy(
    group.flatMap(({ path }) => listItems(tree.document(path), 'tags')),
    (tag) => tag.toLowerCase(),
  );
  const tags = [...spellings.values()].flatMap((same) => same.slice(0, 1));
  const fields = confirmation(survivor, today);
  if (confidence > survivor.confidence) fields.confidence = confidence;
  if (created && created !== survivor.created) fields.created = created;
  if (tags.length > survivor.tags.length) fields.tags = tags;
  // A fact must not begin to decay because it was merged.
  if (survivor.type !== 'fact' && group.some(({ type }) => type === 'fact')) fields.type = 'fact';
  if (survivor.source !== 'user' && group.some(({ source }) => source === 'user')) fields.source = 'user';
  else if (!survivor.isUserStated && group.some(({ isUserStated }) => isUserStated)) fields.origin = 'user';
  return fields;
}

/** Keys that the survivor lacks or leaves blank are copied. Where it has another value, theirs is kept in a comment. */
export function otherFields(tree: Tree, { path }: Twin, others: Twin[]): Operation[] {
  const known = new Map(filledEntries(tree, path));
  const { close = 0, fields } = tree.document(path).frontMatter ?? {};
  const bare = (entry = ''): string => entry.toLowerCase().replace(/["'\s]/g, '');
  return others.flatMap((other) =>
    filledEntries(tree, other.path).flatMap(([key, entry]): Operation[] => {
      if (COMBINED_KEYS.includes(key) || bare(known.get(key)) === bare(entry)) return [];
      const words = entry.trim().replace(/\s+/g, ' ').replaceAll('-->', '--&gt;');
      if (known.has(key)) return [{ op: 'append', path, text: `<!-- from a merged block, ${words} -->` }];
      known.set(key, entry);
      return [replaceSpan(path, fields?.get(key)?.entry ?? { start: close, end: close }, entry)];
    }),
  );
}

/** Each key that has a value, with its lines as they are written. */
function filledEntries(tree: Tree, path: string): [string, string][] {
  const text = tree.text(path);
  return [...(tree.document(path).frontMatter?.fields ?? [])]
    .filter(([, { value }]) => !/^(?:|""|''|~|null)$/.test(text.slice(value.start, value.end)))
    .map(([key, { entry }]) => [key, text.slice(entry.start, entry.end)]);
}

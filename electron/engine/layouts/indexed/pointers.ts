import { escapeMarkdown, shorten } from '@shared/wording';
import type { Threshold } from '../../contract/limits';
import type { Link, Statement } from '../../documents/types';
import type { Tree } from '../../tree/tree';
import { bodyOf, indexOf, isTopic } from './files';

export const HOOK_LENGTH: Threshold = {
  key: 'hookLength',
  label: 'A pointer’s hook is long above',
  unit: 'characters',
  default: 150,
};

/** A line such as `- [Title](file.md) — hook`. */
export interface Pointer {
  from: string;
  statement: Statement;
  link: Link;
  target: string | null;
  /** The Markdown after the link and its dash. */
  hook: string;
}

export function pointerOf(tree: Tree, from: string, statement: Statement): Pointer | undefined {
  const [link] = statement.links;
  if (!link || statement.kind !== 'bullet' || (link.kind !== 'wiki' && !/\.md$/i.test(link.target))) return undefined;
  if (/[\p{L}\p{N}]/u.test(statement.raw.slice(0, link.whole.start - statement.start))) return undefined;
  const hook = statement.raw.slice(link.whole.end - statement.start).replace(/^[*_]*\s*[—–:：-]*\s*/, '');
  return { from, statement, link, hook, target: tree.links.resolve(from, link) };
}

export function pointersIn(tree: Tree, path: string): Pointer[] {
  return tree.document(path).statements.flatMap((statement) => pointerOf(tree, path, statement) ?? []);
}

/** A topic file that continues the index. */
export function isListing(tree: Tree, path: string): boolean {
  return isTopic(tree, path) && pointersIn(tree, path).length * 2 > bodyOf(tree.document(path)).length;
}

/** The index with the listings that it leads to, and every file that those link to. */
export function navigationOf(tree: Tree): { listings: Set<string>; listed: Set<string> } {
  const listings = new Set([indexOf(tree)]);
  const listed = new Set<string>();
  for (const listing of listings) {
    for (const link of tree.document(listing).links) {
      const target = tree.links.resolve(listing, link);
      if (target === null || listed.has(target)) continue;
      listed.add(target);
      if (isListing(tree, target)) listings.add(target);
    }
  }
  return { listings, listed };
}

/** A new line for the index, with the bullet and dash of its first pointer. */
export function pointerWriter(tree: Tree, hookLength: number): (path: string, title: string, hook: string) => string {
  const index = indexOf(tree);
  const text = tree.text(index);
  const model = pointersIn(tree, index).find(({ hook }) => hook);
  const bullet =
    (model && /[-*+•] $/.exec(text.slice(model.statement.extent.start, model.statement.start))?.[0]) ?? '- ';
  const dash = (model && /^ ?[—–:：-]+ ?/.exec(text.slice(model.link.whole.end, model.statement.end))?.[0]) ?? ' — ';
  return (path, title, hook) =>
    `${bullet}[${escapeMarkdown(shorten(title))}](${tree.links.href(index, path)})` +
    `${hook && dash + escapeMarkdown(shorten(hook, hookLength))}\n`;
}

import type { Link, Statement } from '../../documents/types';
import { removeStatement, replaceSpan } from '../../rules/edits';
import type { RuleContext } from '../../contract/types';
import type { Edit } from '../../tree/operations';
import { isInside } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { indexOf, isArchived, isReadme, memoryFolder, readmeOf } from './places';
import { rootPrefix } from './root';

/** A list item that opens with its only link. */
export interface Pointer {
  statement: Statement;
  link: Link;
  /** Null when the link leads nowhere. A folder's README stands for the folder. */
  target: string | null;
  /** What follows the link. */
  hook: string;
}

export function pointersIn(tree: Tree, path: string): Pointer[] {
  const text = tree.text(path);
  return tree.document(path).statements.flatMap((statement) => {
    const [link, second] = statement.links;
    if (statement.kind !== 'bullet' || statement.struck || !link || second) return [];
    if (/\p{L}/u.test(text.slice(statement.start, link.whole.start))) return [];
    const resolved = tree.links.resolve(path, link);
    const target = resolved !== null && tree.isFolder(resolved) ? readmeOf(tree, resolved) : resolved;
    const hook = text.slice(link.whole.end, statement.end).replace(/^[\s*_:：—–-]+/, '');
    return [{ statement, link, target, hook }];
  });
}

export interface Mending {
  statement: Statement;
  edit: Edit;
  action: 'removed' | 'updated';
  /** Where its file is now. */
  found?: string;
}

/** A dead pointer follows its file if that was moved by hand, and is dropped if the file is gone. */
export function mendDeadPointers(context: RuleContext, path: string): Mending[] {
  const { tree } = context;
  const pointers = pointersIn(tree, path);
  // If no pointer resolves under `root_prefix`, the prefix was misread or the files are elsewhere, so none is dropped.
  if (path === indexOf(tree) && rootPrefix(tree) && pointers.every(({ target }) => target === null)) return [];
  return pointers.flatMap(({ statement, link }): Mending[] => {
    if (!tree.links.isDead(path, link) || !context.wasReviewed(statement)) return [];
    const found = link.kind === 'markdown' ? movedFile(tree, link.target) : undefined;
    if (found)
      return [{ statement, found, action: 'updated', edit: replaceSpan(path, link, tree.links.href(path, found)) }];
    if (statement.hasChildren || context.isPinned(path, statement)) return [];
    return [{ statement, action: 'removed', edit: removeStatement(tree, path, statement) }];
  });
}

function movedFile(tree: Tree, target: string): string | undefined {
  const tail = target
    .split('/')
    .slice(isReadme(target) ? -2 : -1)
    .join('/');
  const [found, another] = tree
    .paths()
    .filter((path) => isInside(memoryFolder(tree), path) && path.endsWith(`/${tail}`));
  return another ? undefined : found;
}

/** Whether this run is what put a file in the archive. */
export function isNewlyArchived(tree: Tree, path: string | null): path is string {
  return path !== null && isArchived(path) && !isArchived(tree.originPath(path));
}

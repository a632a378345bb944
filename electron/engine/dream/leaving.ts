import { groupBy } from '../collections';
import type { Statement } from '../documents/types';
import type { MemoryNode } from '../graph/types';
import { isHistory } from '../judgement/types';
import type { Leaving, RuleContext } from '../contract/types';

/** The memories that one proposal prunes or archives. */
export interface Parcel extends Leaving {
  nodes: [MemoryNode, ...MemoryNode[]];
}

/** One parcel for a file that all its memories leave, and otherwise one for each memory. */
export function parcelsOf(chosen: MemoryNode[], sizeOfFile: (path: string) => number): Parcel[] {
  return [...groupBy(chosen, ({ entry }) => entry.file.path)].flatMap(([path, [first, ...rest]]): Parcel[] => {
    if (!first) return [];
    const isWhole = rest.length + 1 === sizeOfFile(path) && first.entry.statement.kind !== 'record';
    if (isWhole) return [{ path, nodes: [first, ...rest] }];
    return [first, ...rest].map((node) => ({ path, statement: node.entry.statement, nodes: [node] }));
  });
}

export function isProtected(context: RuleContext, { path, statement }: Leaving): boolean {
  const { tree, layout } = context;
  const file = layout.classify(tree, path);
  if (!file || file.role === 'identity' || isHistory(file.role) || file.keepsText) return true;
  if (context.isPinned(path, statement) || tree.document(path).problems.length > 0) return true;
  return layout.dreaming?.protects?.(context, { path, statement }) ?? false;
}

/** Cutting a sentence, a row, a step or a bullet with relatives would change what the rest says. */
export function standsAlone(source: string, { kind, hasChildren, parents, extent }: Statement): boolean {
  if (kind === 'record') return true;
  const isListed = /^[ \t]*[-*+•] /.test(source.slice(extent.start, extent.end));
  return kind === 'bullet' && isListed && !hasChildren && parents.length === 0;
}

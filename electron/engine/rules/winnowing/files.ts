import type { RuleContext } from '../../contract/types';

type Pins = Pick<RuleContext, 'tree' | 'isPinned'>;

/** The Markdown files of long-term memory that can lose lines: read whole, in use, and no reference document. */
export function winnowableFiles(context: RuleContext): string[] {
  const { tree, layout } = context;
  return tree.paths().filter((path) => {
    const file = tree.isRead(path) && /\.md$/i.test(path) ? layout.classify(tree, path) : null;
    const isInUse = (file?.role === 'index' || file?.role === 'store') && !file.retired && !file.keepsText;
    return isInUse && context.kindOf(path) !== 'reference' && tree.document(path).problems.length === 0;
  });
}

/** Whether a pinned statement stands in a span of a file. */
export function holdsPin(context: Pins, path: string, { start, end }: { start: number; end: number }): boolean {
  const { statements } = context.tree.document(path);
  const inside = statements.filter((statement) => statement.start >= start && statement.start < end);
  if (inside.length > 0) return inside.some((statement) => context.isPinned(path, statement));
  return isPinnedWhole(context, path);
}

export function isPinnedWhole(context: Pins, path: string): boolean {
  const { statements } = context.tree.document(path);
  return statements.every((statement) => context.isPinned(path, statement)) && context.isPinned(path);
}

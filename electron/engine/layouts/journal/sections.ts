import { groupBy, lastAtMost } from '../../collections';
import { findDates } from '../../documents/dates';
import type { Heading, Statement } from '../../documents/types';
import type { Tree } from '../../tree/tree';

/** A heading with the statements that stand right under it. */
export interface Section {
  heading: Heading;
  /** From the outermost heading to its own. */
  trail: string[];
  statements: Statement[];
}

export function sectionsOf(tree: Tree, path: string): Section[] {
  const { headings, statements } = tree.document(path);
  const starts = headings.map(({ start }) => start);
  const under = groupBy(statements, ({ start }) => lastAtMost(starts, start));
  let open: Heading[] = [];
  return headings.map((heading, index) => {
    open = [...open.filter(({ level }) => level < heading.level), heading];
    return { heading, trail: open.map(({ text }) => text), statements: under.get(index) ?? [] };
  });
}

/** A dated heading tells of one occasion, and dates every line under it. */
export function isDated(heading: string): boolean {
  return findDates(heading).length > 0;
}

/** The marker of the last outer bullet among these. */
export function bulletOf(source: string, statements: Statement[]): string | undefined {
  const last = statements.findLast(({ kind, parents }) => kind === 'bullet' && parents.length === 0);
  return last && /^[-*+•] /m.exec(source.slice(last.extent.start, last.start))?.[0];
}

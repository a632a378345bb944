import type { Destination, MemoryAction } from '@shared/by-hand';
import { groupBy } from '../collections';
import { isEmptied, sectionOf } from '../desk/edits';
import type { Span } from '../documents/types';
import { type Desk, type LineEdit, type Page, statementsIn, type Stretch } from '../desk/desk';
import { cutsOf, isBlankWithout, withEmptiedHeadings } from '../rules/leftovers';
import { freePath, narrowed, replaceSpan } from '../rules/edits';
import { archiving, pointerCuts } from '../rules/winnowing/archive';
import type { Operation } from '../tree/operations';
import { folderOf, nameOf } from '../tree/paths';

/** Undefined where the agent keeps no archive. */
export function archiveFor(
  { situation: { layout }, tree }: Pick<Desk, 'situation' | 'tree'>,
  path: string,
): string | undefined {
  return layout.archive?.folder(tree) ?? layout.archiveFor?.(tree, path);
}

/** Removes lines. A heading stays if anything is left under it, such as a line that the agent has added since. */
function cuts(page: Page, stretches: Stretch[], spared?: string): Operation[] {
  const staying = page.document.headings.filter(
    ({ end, sectionEnd }) => !isBlankWithout(page.text, { start: end, end: sectionEnd }, stretches),
  );
  const spans = stretches.flatMap(({ start, end }) => {
    const parts: Span[] = [{ start, end }];
    for (const heading of staying.filter((each) => start <= each.start && each.start < end)) {
      const last = parts.pop() ?? { start, end };
      const gap = Number(page.text[heading.end] === '\n');
      parts.push({ start: last.start, end: heading.start }, { start: heading.end + gap, end });
    }
    return parts.filter((part) => part.start < part.end);
  });
  return cutsOf(page.path, page.text, withEmptiedHeadings(page.text, page.document, spans, spared));
}

/** Lines as they are to stand in another file: with their links, their table's head, and no indent. */
function carried({ tree }: Desk, at: Stretch, to: string): string {
  const { page, line } = at;
  const text = tree.links.carry(page.path, at, to);
  const isRow = statementsIn(at)[0]?.table !== undefined;
  let top = line;
  while (isRow && top > 1 && page.lines.content(top - 1).includes('|')) top--;
  const head = top + 1 < line ? page.text.slice(page.lines.start(top), page.lines.start(top + 2)) : '';
  const indent = /^[ \t]+(?=[-*+] |\d+[.)] )/.exec(text)?.[0];
  return head + (indent ? text.replace(new RegExp(`^${indent}`, 'gm'), '') : text);
}

/** Raises a subsection to level 2. Otherwise it would look like a part of the section that was archived before it. */
function asOwnSection(text: string, { page, line }: Stretch): string {
  const levels = new Map(page.document.headings.map((heading) => [heading.line - line, heading.level]));
  const excess = (levels.get(0) ?? 0) - 2;
  if (excess <= 0) return text;
  const raised = (each: string, index: number): string =>
    levels.has(index) ? each.replace(/^#{3,}/, (marks) => '#'.repeat(Math.max(2, marks.length - excess))) : each;
  return text.split('\n').map(raised).join('\n');
}

function departure(desk: Desk, { path }: Page, archive: string | undefined, taken: Set<string>): Operation[] {
  const { tree, situation } = desk;
  const pointers = pointerCuts({ tree, layout: situation.layout, isPinned: () => false }, path);
  if (archive === undefined) return [...pointers, { op: 'delete', path }];
  const name = /^readme\.md$/i.test(nameOf(path)) ? `${nameOf(folderOf(path))}.md` : nameOf(path);
  return [...pointers, { op: 'move', path, to: freePath(tree, `${archive}/${name}`, taken) }];
}

function move(desk: Desk, page: Page, edits: LineEdit[], to: Destination): Operation[] {
  const { path } = page;
  const stretches = edits.map(({ at }) => at);
  if (stretches.some(({ isFile }) => isFile)) return [{ op: 'move', path, to: to.path }];
  const arrivals = stretches.map((at): Operation => ({
    op: 'append',
    path: to.path,
    section: to.heading || undefined,
    text: carried(desk, at, to.path),
  }));
  if (to.path === path) return [...cuts(page, stretches, to.heading), ...arrivals];
  return [
    ...(isEmptied(page, edits) ? [{ op: 'delete' as const, path, redirect: to.path }] : cuts(page, stretches)),
    ...arrivals,
  ];
}

/** The person's words stand as they typed them, whatever a rule would have done there. */
function reword(page: Page, edits: LineEdit[]): Operation[] {
  const { path } = page;
  return edits.map(({ at, text }) =>
    text ? narrowed(path, page.text, { ...at, text: `${text}\n` }) : replaceSpan(path, at, ''),
  );
}

/** All that a change by hand does to the root as it is on disk. */
export function operationsOf(desk: Desk, action: MemoryAction, all: LineEdit[], to?: Destination): Operation[] {
  const taken = new Set<string>();
  return [...groupBy(all, ({ at }) => at.page)].flatMap(([page, edits]) => {
    if (action === 'edit') return reword(page, edits);
    if (to) return move(desk, page, edits, to);
    const archive = action === 'finish' ? archiveFor(desk, page.path) : undefined;
    if (isEmptied(page, edits) && !page.file.isGenerated) return departure(desk, page, archive, taken);
    const stretches = edits.map(({ at }) => at);
    const copies = stretches.flatMap((at): Operation | [] => {
      const copy =
        archive === undefined ? undefined : archiving(desk.tree, archive, page.path, { ...at, section: sectionOf(at) });
      return copy ? { ...copy, text: asOwnSection(carried(desk, at, copy.path), at) } : [];
    });
    return [...cuts(page, stretches), ...copies];
  });
}

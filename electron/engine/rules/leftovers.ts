import { count } from '@shared/wording';
import type { Document, Heading, Span } from '../documents/types';
import { cutLines } from './move-passages';
import type { Rule } from '../contract/types';
import type { Operation } from '../tree/operations';

export function isBlankWithout(text: string, { start, end }: Span, cuts: Span[]): boolean {
  let at = start;
  for (const cut of cuts.filter((each) => each.start < end && start < each.end).sort((a, b) => a.start - b.start)) {
    if (text.slice(at, cut.start).trim()) return false;
    at = Math.max(at, cut.end);
  }
  return text.slice(at, end).trim() === '';
}

function lineOf(text: string, { start, end }: Heading): Span {
  return { start: text.lastIndexOf('\n', start) + 1, end: text.indexOf('\n', end - 1) + 1 };
}

function isEmpty(text: string, heading: Heading, cuts: Span[]): boolean {
  return heading.level > 1 && isBlankWithout(text, { start: lineOf(text, heading).end, end: heading.sectionEnd }, cuts);
}

/** The cuts, and the headings that they leave with nothing under them. */
export function withEmptiedHeadings(text: string, { headings }: Document, cuts: Span[], spared?: string): Span[] {
  const all = [...cuts];
  for (const heading of headings.toReversed()) {
    const isCutInto = all.some(({ start }) => heading.start < start && start < heading.sectionEnd);
    if (isCutInto && heading.text !== spared && isEmpty(text, heading, all)) all.push(lineOf(text, heading));
  }
  return all;
}

/** Neighbours go as one, with the blank lines between them. */
export function cutsOf(path: string, text: string, spans: Span[]): Operation[] {
  const runs: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && text.slice(last.end, start).trim() === '') last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs.map((run) => cutLines(text, path, text.slice(run.end).trim() ? run : { ...run, end: text.length }));
}

/** Several findings together can empty a section, or leave blank lines side by side, though none does alone. */
export const dropLeftovers: Rule = {
  name: 'leftovers',
  derived: true,
  *propose({ tree, disk, layout }) {
    for (const path of tree.paths().filter((each) => tree.changedBy(each).length > 1 && disk.isRead(each))) {
      if (layout.classify(tree, path)?.role === 'identity') continue;
      const [text, before] = [tree.text(path), disk.text(path)];
      const wasEmpty = disk.document(path).headings.filter((each) => isEmpty(before, each, []));
      const emptied = tree
        .document(path)
        .headings.filter((each) => isEmpty(text, each, []) && !wasEmpty.some((other) => other.text === each.text));
      const cuts = withEmptiedHeadings(
        text,
        tree.document(path),
        emptied.map((each) => lineOf(text, each)),
      );
      const gaps = /\n\n\n|\n\n$/.test(before) ? [] : [...text.matchAll(/(?<=\n\n)\n+|(?<=\n)\n+$/g)];
      const operations = [
        ...cutsOf(path, text, cuts),
        ...gaps.map(({ index, 0: gap }): Operation => ({
          op: 'edit',
          path,
          start: index,
          end: index + gap.length,
          text: '',
        })),
      ];
      if (operations.length === 0) continue;
      yield {
        kind: 'prune',
        identity: ['leftovers', path],
        title: `Remove ${emptied.length ? count(emptied.length, 'emptied heading') : 'spare blank lines'} from ${path}`,
        reason: 'The changes that come before this one leave nothing there.',
        risk: 'review',
        sources: emptied.length ? emptied.map((heading) => tree.quote(path, heading)) : [tree.quote(path)],
        operations,
      };
    }
  },
};

import { count } from '@shared/wording';
import { groupBy } from '../../collections';
import type { Draft } from '../../contract/draft';
import { GENERATED_HEADING } from '../../documents/noise';
import type { Heading, Statement } from '../../documents/types';
import type { Operation } from '../../tree/operations';
import { replaceSpan } from '../edits';
import { cutLines } from '../move-passages';
import type { Rule, RuleContext } from '../../contract/types';
import { holdsPin, winnowableFiles } from './files';

const NUMBERED = /^\s*\d+[.)]/;
const BULLET = /^[-*+•] /;

/** Headings with the same words under the same headings. */
function twinsIn(headings: Heading[]): Heading[][] {
  let open: Heading[] = [];
  const trails = groupBy(headings, (heading) => {
    open = [...open.filter(({ level }) => level < heading.level), heading];
    return open.map(({ level, text }) => `${level} ${text}`).join('\n');
  });
  // A bold line is a label that each of several items may have.
  return [...trails.values()].filter(
    ([first, second]) => first && second && first.level < 7 && !GENERATED_HEADING.test(first.text),
  );
}

function merge(context: RuleContext, path: string, [first, ...later]: Heading[]): Draft | undefined {
  if (!first) return undefined;
  const { tree, layout } = context;
  const source = tree.text(path);
  const { statements, headings } = tree.document(path);
  const bodyOf = ({ end, sectionEnd }: Heading): string => source.slice(end, sectionEnd).trim();
  const linesOf = ({ extent }: Statement): string => source.slice(extent.start, extent.end);
  const itemsOf = ({ end, sectionEnd }: Heading): Statement[] =>
    statements.filter((each) => each.start >= end && each.start < sectionEnd && each.parents.length === 0);
  const isFlat = ({ start, sectionEnd }: Heading): boolean =>
    !headings.some((each) => each.start > start && each.start < sectionEnd);

  const known = new Set(itemsOf(first).map(linesOf));
  const copies: Heading[] = [];
  let gained = '';
  for (const copy of later.filter((each) => !holdsPin(context, path, { start: each.start, end: each.sectionEnd }))) {
    const items = itemsOf(copy);
    const repeats = items.filter((each) => known.has(linesOf(each)) && linesOf(each).endsWith('\n'));
    const isExact = items.length > 0 && bodyOf(copy) === bodyOf(first);
    const isPartial =
      repeats.length > 0 && repeats.length * 2 >= Math.min(items.length, known.size) && isFlat(first) && isFlat(copy);
    // A step or a row would lose its place.
    if (!isExact && (!isPartial || repeats.some((each) => each.table ?? NUMBERED.test(linesOf(each))))) continue;
    const cut = (text: string, { extent }: Statement): string =>
      text.slice(0, extent.start - copy.end) + text.slice(extent.end - copy.end);
    const rest = isExact ? '' : repeats.reduceRight(cut, source.slice(copy.end, copy.sectionEnd)).trim();
    const lastLine = (gained || bodyOf(first)).trimEnd().split('\n').at(-1) ?? '';
    if (rest) gained += `${BULLET.test(rest) && /^(?:[-*+•] |\s)/.test(lastLine) ? '' : '\n'}${rest}\n`;
    for (const item of items) known.add(linesOf(item));
    copies.push(copy);
  }
  if (copies.length === 0) return undefined;

  const at = source.slice(0, first.sectionEnd).trimEnd().length + 1;
  const operations: Operation[] = copies.map(({ start, sectionEnd: end }) => cutLines(source, path, { start, end }));
  if (gained) operations.push(replaceSpan(path, { start: at, end: at }, gained));
  const all = [first, ...copies];
  return {
    kind: 'merge',
    identity: [tree.originPath(path), first.text, ...copies.map(bodyOf)],
    title: `Merge ${count(all.length, 'copy', 'copies')} of the section “${first.text}”`,
    reason: `${path} has this section more than once. The first stays${gained ? ', and gains the lines that only a later one has' : ''}.`,
    risk: 'review',
    sources: all.map(({ start, sectionEnd }) =>
      tree.quote(path, { start, end: source.slice(0, sectionEnd).trimEnd().length }),
    ),
    operations,
    tally: [{ group: layout.classify(tree, path)?.store ?? '', action: 'merged', count: copies.length }],
  };
}

/** Some agents append a section again each time that they write it. */
export const mergeSections: Rule = {
  name: 'merge-sections',
  *propose(context) {
    for (const path of winnowableFiles(context).filter((each) => context.kindOf(each) === 'standing')) {
      for (const twins of twinsIn(context.tree.document(path).headings)) {
        const draft = merge(context, path, twins);
        if (draft) yield draft;
      }
    }
  },
};

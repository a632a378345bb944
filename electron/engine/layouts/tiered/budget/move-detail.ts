import { groupBy } from '../../../collections';
import { textField } from '../../../documents/fields';
import type { Span } from '../../../documents/types';
import { freePath, replaceSpan, slugOf } from '../../../rules/edits';
import type { RuleContext } from '../../../rules/types';
import type { Operation } from '../../../tree/operations';
import { nameOf } from '../../../tree/paths';
import type { Tree } from '../../../tree/tree';
import { CATEGORY, isSound, PURPOSE, type Store, storeFolder } from '../places';
import { fileHead, linkedByHand, pointer, touch } from '../writing';
import { bytesIn, type Passage } from './passages';

/** The store for what stands under these headings. */
type StoreFor = (headings: string[]) => Store;

interface Destination {
  path: string;
  store: Store;
  title: string;
  passages: Passage[];
  /** Empty when the listing already links there. */
  pointer: string;
}

/** Moves passages word for word into an entry for each section, and leaves a pointer where they stood. */
export function moveDetail(context: RuleContext, from: string, passages: Passage[], storeFor: StoreFor): Operation[] {
  const { tree } = context;
  const source = tree.text(from);
  const destinations = destinationsOf(context, from, passages, storeFor);
  return destinations.flatMap((destination): Operation[] => {
    const { path, store, title } = destination;
    const runs = runsOf(source, destination.passages);
    const text = runs.map((run) => tree.links.carry(from, run, path)).reduce(joinRuns);
    const description = `Moved word for word from ${nameOf(from)}.`;
    const head = fileHead(
      context,
      path,
      { title, description, purpose: PURPOSE.detail, tags: [CATEGORY[store]] },
      CATEGORY[store],
    );
    return [
      ...leavePointer(tree, from, runs, destination.pointer),
      ...(tree.has(path)
        ? [{ op: 'append', path, text } as const, ...touch(context, path)]
        : [{ op: 'create', path, text: head + text } as const]),
    ];
  });
}

/** Leaves out the sections whose pointer would be as long as what it replaces. */
export function worthMoving(context: RuleContext, from: string, passages: Passage[], storeFor: StoreFor): Passage[] {
  const destinations = destinationsOf(context, from, passages, storeFor);
  return destinations.flatMap((each) =>
    bytesIn(each.passages) > Buffer.byteLength(each.pointer) + 1 ? each.passages : [],
  );
}

function destinationsOf(context: RuleContext, from: string, passages: Passage[], storeFor: StoreFor): Destination[] {
  const { tree } = context;
  const linked = linkedByHand(tree, from);
  const taken = new Set<string>();
  const inOrder = passages.toSorted((a, b) => a.start - b.start);
  return Array.from(groupBy(inOrder, ({ section }) => section).values(), (group) => {
    const headings = group[0]?.headings ?? [];
    const store = storeFor(headings);
    const title = headings.join(': ') || 'General notes';
    const label = headings.at(-1) ?? title;
    const slug = slugOf(label.replace(/\s*\(.*\)$/, ''), 'notes');
    const wanted = `${storeFolder(tree, store)}/${slug === store || slug === 'readme' ? 'notes' : slug}.md`;
    const isContinued = (path: string): boolean =>
      path.startsWith(wanted.slice(0, -'.md'.length)) &&
      !taken.has(path.toLowerCase()) &&
      isSound(tree, path) &&
      tree.document(path).title === title &&
      textField(tree.document(path), 'purpose') === PURPOSE.detail;
    const path = tree.paths(storeFolder(tree, store)).find(isContinued) ?? freePath(tree, wanted, taken);
    taken.add(path.toLowerCase());
    return {
      path,
      store,
      title,
      passages: group,
      pointer: linked.has(path) ? '' : pointer(tree, from, path, `More: ${label}`),
    };
  });
}

/** Neighbours move as one, with the blank lines between them. */
function runsOf(source: string, passages: Passage[]): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of passages) {
    const last = runs.at(-1);
    if (last && source.slice(last.end, start).trim() === '') last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

function joinRuns(before: string, after: string): string {
  const isOneList = /(?:^|\n)[ \t]*[-*+] .*\n$/.test(before) && /^[-*+] /.test(after);
  return `${before}${isOneList ? '' : '\n'}${after}`;
}

/** The pointer ends the list that its passages stood in, or else takes the place of the last of them. */
function leavePointer(tree: Tree, path: string, runs: Span[], line: string): Operation[] {
  const source = tree.text(path);
  const last = runs.at(-1);
  if (!line || !last) return runs.map((run) => cut(source, path, run));
  let end = last.end;
  for (const { kind, extent } of tree.document(path).statements)
    if (kind === 'bullet' && extent.start === end) end = extent.end;
  const replaced = end === last.end ? last : { start: end, end };
  return [
    ...runs.filter((run) => run !== replaced).map((run) => cut(source, path, run)),
    replaceSpan(path, replaced, `${line}\n`),
  ];
}

function cut(source: string, path: string, { start, end }: Span): Operation {
  const standsAlone = source.slice(start - 2, start) === '\n\n' && source[end] === '\n';
  return replaceSpan(path, { start, end: standsAlone ? end + 1 : end }, '');
}

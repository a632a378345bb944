import { groupBy } from '../../../collections';
import { textField } from '../../../documents/fields';
import type { Link } from '../../../documents/types';
import { freePath, slugOf } from '../../../rules/edits';
import { liftPassages } from '../../../rules/move-passages';
import { bytesIn, type Passage } from '../../../rules/passages';
import type { RuleContext } from '../../../contract/types';
import type { Operation } from '../../../tree/operations';
import { nameOf } from '../../../tree/paths';
import { CATEGORY, isSound, PURPOSE, type Store, storeFolder } from '../places';
import { fileHead, linkedByHand, pointer, touch } from '../writing';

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

const MORE = 'More: ';

/** It is the pointer that moved passages left behind. */
export function leadsToDetail({ label }: Link): boolean {
  return label.startsWith(MORE);
}

/** Moves passages word for word into an entry for each section, and leaves a pointer where they stood. */
export function moveDetail(context: RuleContext, from: string, passages: Passage[], storeFor: StoreFor): Operation[] {
  const { tree } = context;
  const destinations = destinationsOf(context, from, passages, storeFor);
  return destinations.flatMap((destination): Operation[] => {
    const { path, store, title } = destination;
    const { text, cuts } = liftPassages(tree, from, destination.passages, path, destination.pointer);
    const description = `Moved word for word from ${nameOf(from)}.`;
    const head = fileHead(
      context,
      path,
      { title, description, purpose: PURPOSE.detail, tags: [CATEGORY[store]] },
      CATEGORY[store],
    );
    return [
      ...cuts,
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
      pointer: linked.has(path) ? '' : pointer(tree, from, path, MORE + label),
    };
  });
}

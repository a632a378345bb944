import { textField } from '../../../documents/fields';
import { freePath } from '../../../rules/edits';
import type { Rule, RuleContext } from '../../../contract/types';
import type { Operation } from '../../../tree/operations';
import { stemOf } from '../../../tree/paths';
import type { Tree } from '../../../tree/tree';
import { bodyOf, isSound, type Store, storeFolder, STORES } from '../places';
import { linkTo, titleOf } from '../writing';
import { canLeave, liveEntries, type StoreEntry } from './entries';
import { type Ending, type Status, statusOf } from './status';

const ARCHIVED_WHEN: Record<Store, Ending[]> = {
  decisions: ['superseded'],
  projects: ['completed', 'abandoned', 'archived'],
  activities: ['completed', 'abandoned', 'archived'],
  lessons: [],
  preferences: ['superseded'],
  people: ['inactive', 'departed'],
  analysis: ['superseded'],
};

const SUCCESSION = /\b(?:super[sc]eded|replaced)(?: on [^.]{1,20})? by\b|\bsuccessor\b|取代|替代/i;

/** The status for which an entry belongs in its store's archive. */
export function endOf({ store, document }: StoreEntry): Status | undefined {
  const status = statusOf(document);
  return status && ARCHIVED_WHEN[store].includes(status.word) ? status : undefined;
}

/** Moves what is over to `<store>/archive/`, whole. */
export const archive: Rule = {
  name: 'archive',
  stage: 'topical',
  *propose(context) {
    const { tree } = context;
    const taken = new Set<string>();
    for (const store of STORES) {
      const folder = storeFolder(tree, store);
      const entries = liveEntries(tree, store);
      for (const entry of entries) {
        const status = endOf(entry);
        if (!status || !canLeave(tree, entry)) continue;
        const to = freePath(
          tree,
          `${tree.find(`${folder}/archive`) ?? `${folder}/archive`}${entry.path.slice(folder.length)}`,
          taken,
        );
        const backLink = store === 'decisions' ? linkBack(context, entry, entries) : [];
        const doubt = status.contradicted ? ' Elsewhere the file gives another status, so check which is current.' : '';
        yield {
          kind: 'archive',
          identity: [tree.originPath(entry.main), status.word],
          title: `Archive “${titleOf(context, entry.main)}”`,
          reason: `Its status is ${status.word}.${doubt} It moves whole to ${to}${backLink.length ? ', and its successor links back to it' : ''}.`,
          risk: status.contradicted ? 'review' : 'safe',
          sources: [tree.quote(entry.main, status.span)],
          operations: [...backLink, { op: 'move', path: entry.path, to }],
          tally: [{ group: store, action: 'archived', count: 1 }],
        };
      }
    }
  },
};

/** The link is written to where the entry is now; the move then repairs it like any other. */
function linkBack(context: RuleContext, entry: StoreEntry, entries: StoreEntry[]): Operation[] {
  const { tree } = context;
  const path = successorOf(tree, entry, entries)?.main;
  if (!path || !isSound(tree, path)) return [];
  if ([entry.path, ...entry.files].some((target) => tree.links.to(target).some(({ from }) => from === path))) return [];
  const text = `- ${linkTo(tree, path, entry.main, titleOf(context, entry.main))}`;
  return [{ op: 'append', path, section: 'Supersedes', text }];
}

function successorOf(tree: Tree, entry: StoreEntry, entries: StoreEntry[]): StoreEntry | undefined {
  const { document, main } = entry;
  const field = document.frontMatter?.fields.get('superseded-by')?.entry;
  const saying = bodyOf(document).filter(({ text, headings }) => SUCCESSION.test(`${headings.at(-1)} ${text}`));
  const links = [
    ...document.links.filter(({ start }) => field && field.start <= start && start < field.end),
    ...saying.flatMap((statement) => statement.links),
  ];
  const targets = links.map((link) => tree.links.resolve(main, link));
  const isNamed = (name: string | undefined, other: StoreEntry): boolean =>
    name !== undefined &&
    [stemOf(other.path), other.document.title, textField(other.document, 'doc-id')].includes(name);
  return entries.find(
    (other) =>
      other !== entry &&
      (targets.includes(other.main) ||
        targets.includes(other.path) ||
        isNamed(textField(document, 'superseded-by'), other) ||
        isNamed(textField(other.document, 'supersedes'), entry)),
  );
}

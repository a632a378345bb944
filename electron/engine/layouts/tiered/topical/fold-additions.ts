import { count } from '@shared/wording';
import { addTo } from '../../../collections';
import { dayInName, findDates } from '../../../documents/dates';
import { textField } from '../../../documents/fields';
import type { Rule, RuleContext } from '../../../contract/types';
import { stemOf } from '../../../tree/paths';
import type { Tree } from '../../../tree/tree';
import { capitalised, isNote, isReadme, isSound, mustStay, type Store } from '../places';
import { titleOf } from '../writing';
import { absorb } from './absorb';
import { createdOf, liveEntries, type StoreEntry } from './entries';

interface Addition {
  store: Store;
  noun: string;
  /** How its name, its folder or its title says what it is. */
  cue: RegExp;
}

const AMENDMENT = /(?:^|[^a-z])(?:amendments?|addend(?:um|a))(?![a-z])|修订|补充/i;
const UPDATE = /(?:^|[^a-z])(?:updates?|progress)(?=$|[/:：]|[-_ ]*\d| [—–-] )|^updates?[-_]|进展|更新/i;

const ADDITIONS: Addition[] = [
  { store: 'decisions', noun: 'amendment', cue: AMENDMENT },
  { store: 'projects', noun: 'update', cue: UPDATE },
  { store: 'activities', noun: 'update', cue: UPDATE },
];

/** Folds a decision's amendments, and the updates of a project or activity, into the entry itself, oldest first. */
export const foldAdditions: Rule = {
  name: 'fold-additions',
  stage: 'topical',
  *propose(context) {
    const { tree } = context;
    for (const addition of ADDITIONS) {
      const { store, noun } = addition;
      for (const [{ main }, found] of additionsByEntry(tree, addition)) {
        const paths = found
          .filter((path) => isSound(tree, path) && !mustStay(tree, path) && !context.isPinned(path))
          .sort(
            (a, b) =>
              (createdOf(tree, a) ?? '').localeCompare(createdOf(tree, b) ?? '') ||
              a.localeCompare(b, 'en', { numeric: true }),
          );
        if (paths.length === 0 || !isSound(tree, main)) continue;
        const sections = paths.map((path) => ({ path, heading: headingFor(context, path, noun) }));
        yield {
          kind: 'fold',
          identity: [tree.originPath(main), ...paths.flatMap((path) => [tree.originPath(path), tree.originHash(path)])],
          title: `Fold ${count(paths.length, noun)} into “${titleOf(context, main)}”`,
          reason: `Whoever reads ${main} alone misses ${paths.length > 1 ? 'them. Each' : 'it. It'} becomes a section there, word for word.`,
          risk: 'review',
          sources: paths.map((path) => tree.quote(path)),
          operations: absorb(context, main, sections, { keepsRepeats: store === 'decisions' }),
          tally: [{ group: store, action: 'merged', count: paths.length }],
        };
      }
    }
  },
};

function additionsByEntry(tree: Tree, { store, noun, cue }: Addition): Map<StoreEntry, string[]> {
  const entries = liveEntries(tree, store);
  const says = (path: string, name: string): boolean =>
    cue.test(name) || cue.test(tree.document(path).title) || textField(tree.document(path), 'amends') !== undefined;
  const found = new Map<StoreEntry, string[]>();
  for (const entry of entries) {
    for (const path of entry.files.filter((file) => isNote(file) && !isReadme(file) && file !== entry.main)) {
      const name = path.slice(entry.path.length + 1, -'.md'.length);
      const isOnlyADate = noun === 'update' && /^[\d_-]+$/.test(name) && dayInName(name) !== null;
      if (isOnlyADate || says(path, name)) addTo(found, entry, path);
    }
    const parent =
      entry.files.length === 1 && says(entry.main, stemOf(entry.path))
        ? parentOf(tree, entry, entries, cue)
        : undefined;
    if (parent) addTo(found, parent, entry.main);
  }
  // An amendment's own amendment goes to the decision too.
  for (const [entry, paths] of found) {
    const outer = [...found].find(([other, theirs]) => other !== entry && theirs.includes(entry.main));
    if (!outer) continue;
    outer[1].push(...paths);
    found.delete(entry);
  }
  return found;
}

/** An addition that lies beside its entry names it in `amends`, or is named after it: `bottles-amendment-2.md`. */
function parentOf(tree: Tree, addition: StoreEntry, entries: StoreEntry[], cue: RegExp): StoreEntry | undefined {
  const { document, main } = addition;
  const named = textField(document, 'amends');
  const linked = document.links
    .filter(({ target }) => named?.includes(target))
    .map((link) => tree.links.resolve(main, link));
  const name = stemOf(addition.path);
  const base = cue.test(name) ? name.slice(0, name.search(cue)).replace(/[-_ ]+$/, '') : undefined;
  return entries.find(
    (entry) =>
      entry !== addition &&
      (linked.includes(entry.main) ||
        stemOf(entry.path) === base ||
        (named !== undefined && [stemOf(entry.path), textField(entry.document, 'doc-id')].includes(named))),
  );
}

function headingFor({ tree }: RuleContext, path: string, noun: string): string {
  const { title } = tree.document(path);
  const named = title.toLowerCase().startsWith(noun) ? title : [capitalised(noun), title].filter(Boolean).join(': ');
  const day = createdOf(tree, path);
  return day && !findDates(named).length ? `${named} (${day})` : named;
}

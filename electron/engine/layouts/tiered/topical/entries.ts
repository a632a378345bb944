import { groupBy } from '../../../collections';
import { dayInName } from '../../../documents/dates';
import { dayField, listField } from '../../../documents/fields';
import type { Day, Document } from '../../../documents/types';
import type { Tree } from '../../../tree/tree';
import { CATEGORY, isArchived, isNote, isReadme, isSound, mustStay, type Store, storeFolder } from '../places';

/** One item of a store: a file, or a folder with a README. */
export interface StoreEntry {
  store: Store;
  /** The file or the folder. */
  path: string;
  /** The file that speaks for it. */
  main: string;
  document: Document;
  files: readonly string[];
}

export function liveEntries(tree: Tree, store: Store): StoreEntry[] {
  return allEntries(tree, store).filter(({ path }) => !isArchived(path));
}

export function allEntries(tree: Tree, store: Store): StoreEntry[] {
  const entriesIn = (folder: string): StoreEntry[] => {
    const children = groupBy(tree.paths(folder), (path) => `${folder}/${path.slice(folder.length + 1).split('/')[0]}`);
    return [...children].flatMap(([path, files]) => {
      if (tree.has(path))
        return isNote(path) && !isReadme(path)
          ? [{ store, path, main: path, document: tree.document(path), files }]
          : [];
      // The archive, and a folder without a README, only group entries.
      const main = /\/archive$/i.test(path) ? null : tree.find(`${path}/README.md`);
      return main ? [{ store, path, main, document: tree.document(main), files }] : entriesIn(path);
    });
  };
  return entriesIn(storeFolder(tree, store));
}

/** Whether an entry may be moved or deleted as a whole. */
export function canLeave(tree: Tree, { files }: StoreEntry): boolean {
  return files.every((path) => !mustStay(tree, path) && (!isNote(path) || isSound(tree, path)));
}

export function createdOf(tree: Tree, path: string): Day | undefined {
  const document = tree.document(path);
  return dayField(document, 'created') ?? dayField(document, 'date') ?? dayInName(path) ?? undefined;
}

/** Its tags, without the one that only repeats its category. */
export function topicTags({ document, store }: StoreEntry): string[] {
  const general = [store, CATEGORY[store], ...listField(document, 'category')];
  return listField(document, 'tags').filter((tag) => !general.includes(tag));
}

import type { StoreSummary } from '@shared/review';
import type { FileClass } from '../../contract/files';
import { dayInName } from '../../documents/dates';
import { folderOf, isInside } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { IDENTITY_FILES, indexOf, isArchived, isNote, readmeOf, spelled, storeFolder, storeOf, STORES } from './places';
import { statusOf } from './topical/status';

export function classify(tree: Tree, path: string): FileClass | null {
  if (path === indexOf(tree)) return { role: 'index', store: 'index' };
  if (IDENTITY_FILES.some((name) => spelled(tree, name) === path)) return { role: 'identity', store: 'identity' };
  if (!isNote(path)) return null;
  if (isInside(storeFolder(tree, 'daily'), path)) {
    const isLog = path.split('/').some((part) => dayInName(part));
    return { role: 'journal', store: 'daily', retired: !isLog };
  }
  const store = storeOf(tree, path);
  if (!store) return null;
  const retired = isArchived(path) || isSuperseded(tree, path, storeFolder(tree, store));
  return { role: 'store', store, retired, keepsText: store === 'decisions', isStanding: true };
}

/** An entry's status also covers the files beside its README. */
function isSuperseded(tree: Tree, path: string, store: string): boolean {
  const folder = folderOf(path);
  const speakers = folder === store ? [path] : [path, readmeOf(tree, folder)];
  return speakers.some(
    (file) => file !== readmeOf(tree, store) && statusOf(tree.document(file))?.word === 'superseded',
  );
}

export function stores(disk: Tree): StoreSummary[] {
  return (['daily', ...STORES] as const).map((name) => {
    const paths = disk.paths(storeFolder(disk, name));
    return { name, files: paths.length, bytes: paths.reduce((sum, path) => sum + disk.size(path), 0) };
  });
}

import { groupBy } from '../collections';
import type { Layout } from '../contract/types';

/** A summary of each store that has a file. */
export function storesBy(classify: Layout['classify']): Layout['stores'] {
  return (disk) =>
    [...groupBy(disk.paths(), (path) => classify(disk, path)?.store)].flatMap(([name, paths]) =>
      name ? [{ name, files: paths.length, bytes: paths.reduce((sum, path) => sum + disk.size(path), 0) }] : [],
    );
}

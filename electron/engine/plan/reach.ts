import { unique } from '../collections';
import { isHistory, type Role } from '../judgement/types';
import { classOf } from '../contract/classify';
import type { Situation } from '../contract/types';
import { isSelf } from '../tree/common-names';
import type { Patch } from '../tree/operations';
import { departuresOf, linkRepairs } from '../tree/relocation';
import type { DiskFile } from '../tree/snapshot';
import type { Tree } from '../tree/tree';

/** The files that a patch changes, link repairs included. */
export interface Reach {
  /** As on disk, and the paths that it brings into being. */
  files: string[];
  /** Those of them that it moves or deletes. */
  departing: string[];
  /** It would change what must never change, so it is not proposed at all. */
  forbidden: boolean;
  /** Why it cannot be written. */
  blocked?: string;
}

function isFixed(file?: DiskFile | null): boolean {
  return Boolean(file?.fixed ?? file?.unreadable ?? file?.isConflictCopy);
}

/** `instructions` are the identity files that the person is asked about by name. */
export function reachOf(patch: Patch, tree: Tree, { layout }: Situation, instructions: string[] = []): Reach {
  const departures = departuresOf(tree, [patch]);
  const departing = [...departures.keys()].filter((path) => tree.has(path));
  const arriving = departing.flatMap((path) => {
    const { deleted, to } = departures.get(path) ?? {};
    return !deleted && to ? [to] : [];
  });
  const written = patch.operations.filter(({ op }) => op !== 'move' && op !== 'delete').map(({ path }) => path);
  const touched = unique([...written, ...departing, ...linkRepairs(tree, departures).keys()]);

  const roleOf = (path: string): Role | undefined => (tree.has(path) ? classOf(layout, tree, path)?.role : undefined);
  const mustStay = (path: string): boolean =>
    tree.isOutside(path) ||
    isFixed(tree.files.get(path)?.disk) ||
    tree.links.to(path).some(({ from }) => roleOf(from) === 'identity') ||
    (isHistory(roleOf(path)) && Boolean(departures.get(path)?.deleted));
  const readOnly = touched.find((path) => tree.files.get(path)?.disk?.readOnly);
  return {
    files: unique([...touched.map((path) => tree.originPath(path)), ...arriving]),
    departing: departing.map((path) => tree.originPath(path)),
    forbidden:
      touched.some(
        (path) =>
          (roleOf(path) === 'identity' && (isSelf(path) || !instructions.includes(path))) ||
          tree.document(path).conflict,
      ) || departing.some(mustStay),
    ...(readOnly && { blocked: `${readOnly}: ${tree.files.get(readOnly)?.disk?.readOnly}` }),
  };
}

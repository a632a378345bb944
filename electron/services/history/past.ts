import { readSnapshot } from '../../adapters/disk/snapshot';
import type { RunRecord } from '../../adapters/state/run-record';
import { hashOf } from '../../engine/fingerprint';
import { Versions } from '../../engine/history/versions';
import { secretsIn as secretsOnDisk } from '../../engine/plan/audit';
import { createMask } from '../../engine/secrets/secrets';
import { secretsIn } from '../../engine/secrets/redaction';
import { foldersAbove } from '../../engine/tree/paths';
import { Tree } from '../../engine/tree/tree';
import { layoutAt, layoutOf } from '../workspace/detect';
import { formatsAt } from '../workspace/formats';
import { readTree } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';
import { recordScan } from '../snapshots/record';
import { type RecordedStep, stepsOf } from '../snapshots/steps';

export type Mask = (text: string) => string;

/** A root as it is, and all that is known of how it came to be. */
export interface Past {
  tree: Tree;
  runs: RunRecord[];
  /** Oldest first. */
  steps: RecordedStep[];
  versions: Versions;
}

const latestTrees = new WeakMap<Workspace, Tree>();

/** Reads a root, even one that has lost the files by which its layout was known. */
export function readRoot(workspace: Workspace): Tree {
  const { root, state } = workspace;
  const earlier = latestTrees.get(workspace) ?? workspace.environment.treeInReview?.(root);
  const seen = layoutAt(root) ? [] : state.snapshots.log().sightings.flatMap(({ rewrites }) => rewrites);
  const folders = new Set(seen.flatMap(({ path }) => foldersAbove(path)));
  const tree = seen.length
    ? Tree.of(
        readSnapshot(root, (folder) => folders.has(folder)),
        earlier,
      ).withFormats(formatsAt(root))
    : readTree(root, layoutOf(root), earlier, undefined, state.cache);
  latestTrees.set(workspace, tree);
  return tree;
}

/** Looks at the root first, so that the latest outside changes are part of it. */
export async function readPast(workspace: Workspace): Promise<Past> {
  const { state } = workspace;
  const tree = readRoot(workspace);
  await recordScan(workspace, tree);
  const [log, runs] = [state.snapshots.log(), state.runs()];
  const snapshot = state.snapshots.reader(log);
  const versions = new Versions((hash) => snapshot(hash) ?? state.keptBlob(hash), formatsAt(workspace.root));
  return { tree, runs, versions, steps: stepsOf(log, runs, versions) };
}

/** Hides the secrets of today's files, of the old versions read so far and of `texts`, wherever they occur. */
export function maskOf({ tree, versions }: Past, reveal = false, texts: string[] = []): Mask {
  if (reveal) return (text) => text;
  const current = secretsOnDisk(tree).map(({ value }) => value);
  const earlier = [...versions.read(), ...texts].flatMap((text) =>
    tree.surroundings.cache.get(['secret values', hashOf(text)], () => secretsIn(text)),
  );
  return createMask([...current, ...earlier]);
}

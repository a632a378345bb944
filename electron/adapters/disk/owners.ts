import path from 'node:path';
import { codeOf } from './causes';
import type { FileSystem } from './portable';

export interface Owner {
  uid: number;
  gid: number;
}

/**
 * Whom a file must belong to once Winnow has written it: whoever has it now. What the superuser creates goes to
 * whoever has its folder, or else the files beside it, or the agent could not write there.
 */
export function ownerFor(file: string, root: string, fs: FileSystem): Owner | undefined {
  const statOf = (each: string): Owner | undefined => fs.statSync(each, { throwIfNoEntry: false });
  const present = statOf(file);
  if (present || process.geteuid?.() !== 0) return present;
  for (let folder = path.dirname(file); folder.length >= root.length; folder = path.dirname(folder)) {
    const notes = statOf(folder) ? fs.readdirSync(folder).filter((name) => /^[^.].*\.md$/i.test(name)) : [];
    const owner = ['', ...notes.slice(0, 5)].map((name) => statOf(path.join(folder, name))).find((each) => each?.uid);
    if (owner || folder === root) return owner;
  }
  return undefined;
}

/** Others than the superuser cannot give a file away, but may keep its group. */
export function giveTo(owner: Owner | undefined, file: string, fs: FileSystem): void {
  const { uid, gid } = fs.statSync(file);
  if (!owner || (owner.uid === uid && owner.gid === gid)) return;
  try {
    fs.chownSync(file, process.geteuid?.() === 0 ? owner.uid : uid, owner.gid);
  } catch (error) {
    // A group that one is not in, or a disk without owners.
    if (!['EPERM', 'EINVAL', 'ENOTSUP'].includes(codeOf(error))) throw error;
  }
}

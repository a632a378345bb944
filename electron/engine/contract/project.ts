import type { Day } from '../documents/types';

export interface Commit {
  hash: string;
  day: Day;
  subject: string;
}

/** The last time that something left the project. */
export interface Removal {
  commit: Commit;
  /** Its new name, where it was renamed. */
  to?: string;
}

export type Ecosystem = 'node' | 'python' | 'rust' | 'go' | 'make';

/** What a manifest declares. A runtime is named by its version. */
export interface Declared {
  kind: 'script' | 'dependency' | 'runtime';
  ecosystem: Ecosystem;
  name: string;
  manifest: string;
}

/** What a repository's commits show, up to one HEAD. Its paths count from the repository's top. */
export interface ProjectHistory {
  tracked: string[];
  /** The files that were tracked and are not now, newest first. */
  gone: (Removal & { path: string; isIgnored?: boolean })[];
  /** What a commit took out of a manifest, newest first. It may have come back since. */
  dropped: (Declared & Removal)[];
  /** Set where there were too many commits: those before this day were not read, or not for their manifests. */
  readSince?: Day;
}

/** A project as it is now, with its history. */
export interface Repository {
  /** The ways to write its folder: in full, and from `~`. */
  folders: string[];
  /** Where the memory's root is, from the top. It starts with `..` when it is elsewhere. */
  rootAt: string;
  /** The titles of the sections that are about it, where not all of the memory is. */
  sections?: string[];
  history: ProjectHistory;
  declared: Declared[];
  /** The text of all its manifests. */
  manifests: string;
  /** The manifests that could not be read. */
  unreadable: string[];
  /** The default branch, and the names that it had before and that no branch has now. */
  branch?: { name: string; formerly: string[] };
  isOnDisk(path: string): boolean;
  /** What `isOnDisk` has answered so far. */
  lookedFor: ReadonlyMap<string, boolean>;
}

/** What is known of the project that a root's memory is about. */
export interface Project {
  /** One, or several where each has its `sections`. */
  repositories: Repository[];
  /** Why some or all of it was not checked, or that it has moved. */
  notes: { kind: 'unchecked' | 'stranded'; message: string }[];
}

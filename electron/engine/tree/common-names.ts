import { nameOf } from './paths';

// The few file names that mean the same to many agents. They hold in every layout, even one that was chosen by mistake,
// and outside the root too. Any other name belongs in its layout's folder.

/** A file that says who the agent is. Nothing in Winnow changes one. */
export function isSelf(path: string): boolean {
  return /^(?:soul|identity|rules)\.md$/i.test(nameOf(path));
}

/** A file that says who the user is. */
export function isUserFile(path: string): boolean {
  return /^user\.md$/i.test(nameOf(path));
}

/** The usual name of an index. Only `Layout.indexPath` knows whether it is one. */
export function isIndexName(name: string): boolean {
  return /^memory\.md$/i.test(name);
}

/** A file whose lines may do nothing but point to other files. */
export function listsFiles(path: string): boolean {
  return isIndexName(nameOf(path)) || /^readme\.md$/i.test(nameOf(path));
}

export function isMemoryFolderName(name: string): boolean {
  return /^memor(?:y|ies)$/i.test(name);
}

/** Agents that keep a memory for each project give its root this name. */
export const PROJECT_ROOT_NAME = 'memory';

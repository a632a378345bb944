import { textField } from '../../documents/fields';
import type { Document, Statement } from '../../documents/types';
import { joinPath } from '../../tree/paths';
import type { Tree } from '../../tree/tree';

export const STORES = ['activities', 'analysis', 'projects', 'decisions', 'preferences', 'people', 'lessons'] as const;
export type Store = (typeof STORES)[number];

/** The `category` of a store's entries. */
export const CATEGORY: Record<Store, string> = {
  activities: 'activity',
  analysis: 'analysis',
  projects: 'project',
  decisions: 'decision',
  preferences: 'preference',
  people: 'person',
  lessons: 'lesson',
};

export const MEMORY_FOLDERS = ['memory', 'memories'];
export const IDENTITY_FILES = ['SOUL.md', 'RULES.md', 'IDENTITY.md'];

/** A path as the root spells it, or as it would be created. */
export function spelled(tree: Tree, path: string): string {
  return tree.find(path) ?? path;
}

export function indexOf(tree: Tree): string {
  return spelled(tree, 'MEMORY.md');
}

export function memoryFolder(tree: Tree): string {
  const present = MEMORY_FOLDERS.flatMap((name) => tree.find(name) ?? []);
  const inUse = present.find((folder) => ['daily', ...STORES].some((store) => tree.find(`${folder}/${store}`)));
  return inUse ?? present[0] ?? 'memory';
}

export function storeFolder(tree: Tree, store: Store | 'daily' | 'maintenance'): string {
  return spelled(tree, `${memoryFolder(tree)}/${store}`);
}

export function readmeOf(tree: Tree, folder: string): string {
  return spelled(tree, joinPath(folder, 'README.md'));
}

export function storeOf(tree: Tree, path: string): Store | undefined {
  const [memory, name = '', ...rest] = path.split('/');
  return rest.length && memory === memoryFolder(tree)
    ? STORES.find((store) => store === name.toLowerCase())
    : undefined;
}

export function isNote(path: string): boolean {
  return /\.md$/i.test(path);
}

export function isReadme(path: string): boolean {
  return /(?:^|\/)readme\.md$/i.test(path);
}

export function isArchived(path: string): boolean {
  return /^[^/]+\/[^/]+\/archive(?:\/|$)/i.test(path);
}

export function hasMalformedFrontMatter({ frontMatter, problems }: Document): boolean {
  return !frontMatter && problems.some(({ message }) => message.includes('front matter'));
}

/** Whether a file was read and understood well enough to be changed. */
export function isSound(tree: Tree, path: string): boolean {
  return tree.isRead(path) && tree.document(path).problems.length === 0;
}

/** A file that an identity file links to stays where it is, and so does a symlink or what cannot be read. */
export function mustStay(tree: Tree, path: string): boolean {
  const { fixed, unreadable } = tree.files.get(path)?.disk ?? {};
  const identity = IDENTITY_FILES.map((name) => spelled(tree, name));
  return Boolean(fixed) || Boolean(unreadable) || tree.links.to(path).some(({ from }) => identity.includes(from));
}

/** What a file says, without its description and what is struck through. */
export function bodyOf(document: Document): Statement[] {
  return document.statements.filter(({ kind, struck }) => kind !== 'description' && !struck);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The `purpose` of the entries that Winnow makes. They have no life cycle, and are never merged as a whole. */
export const PURPOSE = { detail: 'moved-detail', theme: 'recurring-pattern' };

export function isWinnowsEntry(document: Document): boolean {
  return Object.values(PURPOSE).includes(textField(document, 'purpose') ?? '');
}

import type { FileClass, Probe } from '../../contract/files';
import { textField } from '../../documents/fields';
import type { Document, Statement } from '../../documents/types';
import { nameOf, stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';

const INDEX = 'MEMORY.md';
const NOTE = /\.md$/i;
export const TYPE_PREFIX = /^(user|feedback|project|reference)[-_ ]/i;
const INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|soul|rules|identity)\.md$/i;
const PAPERWORK = /^(?:readme|changelog|contributing|licen[cs]e)\.md$/i;
const MANIFEST = /^(?:package\.json|pyproject\.toml|cargo\.toml|go\.mod|pom\.xml|gemfile|makefile|\.bashrc|\.zshrc)$/i;
const MOST_DEPTH = 2;

/** A code project or a home folder may hold a MEMORY.md too, but its other Markdown is not memory. */
export function detect(probe: Probe): boolean {
  const entries = probe.list('');
  const names = entries.filter(({ isFolder }) => !isFolder).map(({ name }) => name);
  const index = names.find((name) => name.toLowerCase() === INDEX.toLowerCase());
  if (!index || isCodeProject(probe)) return false;
  const isTopic = (name: string): boolean => NOTE.test(name) && !PAPERWORK.test(name) && !INSTRUCTIONS.test(name);
  const others = entries.filter(({ name }) => name !== index && !name.startsWith('.'));
  return others.length === 0 || others.some(({ name }) => isTopic(name)) || /\.md\)/.test(probe.head(index) ?? '');
}

/** An index that leads to topics of its own is one, whatever else it quotes. `others` are no topics. */
export function leadsToTopics(probe: Probe, others: string[]): boolean {
  const index = probe.head(INDEX) ?? '';
  return probe.list('').some(({ name }) => NOTE.test(name) && !others.includes(name) && index.includes(`${name})`));
}

export function isCodeProject(probe: Probe): boolean {
  return probe.list('').some(({ name, isFolder }) => !isFolder && MANIFEST.test(name));
}

export function enters(folder: string): boolean {
  return folder.split('/').length <= MOST_DEPTH && !/^(?:\.|node_modules$)/.test(nameOf(folder));
}

export function indexOf(tree: Tree): string {
  return tree.find(INDEX) ?? INDEX;
}

export function classify(tree: Tree, path: string): FileClass | null {
  if (path === indexOf(tree)) return { role: 'index', store: 'index' };
  if (INSTRUCTIONS.test(nameOf(path))) return { role: 'identity', store: 'instructions' };
  if (!NOTE.test(path) || PAPERWORK.test(nameOf(path))) return null;
  if (/^logs\//i.test(path)) return { role: 'journal', store: 'logs' };
  const status = textField(tree.document(path), 'status') ?? '';
  const retired = /(?:^|\/)_?archived?\//i.test(path) || /^(?:superseded|archived)\b/i.test(status);
  const store = typeOf(tree, path);
  return { role: 'store', store, retired, ...(store === 'user' && { describes: 'user' }) };
}

export function typeOf(tree: Tree, path: string): string {
  return (textField(tree.document(path), 'type') ?? TYPE_PREFIX.exec(nameOf(path))?.[1] ?? 'notes').toLowerCase();
}

/** The topic files that are in use and could be read. */
export function topicsOf(tree: Tree): string[] {
  return tree.paths().filter((path) => isTopic(tree, path));
}

export function isTopic(tree: Tree, path: string): boolean {
  const file = tree.isRead(path) ? classify(tree, path) : null;
  return file?.role === 'store' && !file.retired;
}

export function bodyOf({ statements }: Document): Statement[] {
  return statements.filter(({ kind }) => kind !== 'description');
}

/** A file's name as words: `feedback_short_replies.md` is "Short replies". */
export function titleOf(tree: Tree, path: string): string {
  const document = tree.document(path);
  const name = document.title || (textField(document, 'name') ?? stemOf(path));
  const words = name.includes(' ') ? name : name.replace(TYPE_PREFIX, '').replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

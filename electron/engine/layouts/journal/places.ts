import type { StoreSummary } from '@shared/review';
import { groupBy } from '../../collections';
import type { FileClass, Probe } from '../../contract/files';
import { dayInName, dayInPath, isTimeZone } from '../../documents/dates';
import { nameOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';

const SELF = /^(?:soul|identity)\.md$/i;
const EVIDENCE = /^(?:rules|agents|tools|heartbeat)\.md$/i;
const NOTE = /^memory\/.+\.md$/i;
const DREAM = /^memory\/(?:dreaming|\.dreams)\/|(?:^|\/)dreams\.md$/i;
const ARCHIVED = /\/(?:_?archived?s?|归档)\//i;
const MONTH_FILE = /(?<!\d)20\d\d-(?:0[1-9]|1[0-2]|W\d\d)(?!\d)/;

export const indexOf = (tree: Tree): string => tree.find('MEMORY.md') ?? 'MEMORY.md';
export const userOf = (tree: Tree): string => tree.find('USER.md') ?? 'USER.md';
export const memoryFolder = (tree: Tree): string => tree.find('memory') ?? 'memory';

export function detect(probe: Probe): boolean {
  const top = probe.list('');
  const has = (pattern: RegExp): boolean => top.some(({ name, isFolder }) => !isFolder && pattern.test(name));
  const folder = top.find(({ name, isFolder }) => isFolder && name.toLowerCase() === 'memory');
  if (!folder) return false;
  return (
    has(/^(?:memory|soul|agents)\.md$/i) ||
    probe.list(folder.name).some(({ name }) => /\.md$/i.test(name) && dayInName(name) !== null)
  );
}

/** A workspace also holds the agent's skills and projects. */
export function enters(folder: string): boolean {
  return /^memory(?:\/|$)/i.test(folder);
}

export function timeZone(disk: Tree): string | undefined {
  const lines = disk
    .text(userOf(disk))
    .split('\n')
    .filter((line) => /time[ _-]?zone|\btz\b|时区/i.test(line))
    .join('\n');
  const named = lines.match(/\b[A-Z][a-z]+(?:\/[A-Z][\w+-]*)+/g)?.find(isTimeZone);
  if (named) return named;
  const [, sign, hours] = /\b(?:UTC|GMT) ?([+−-]) ?(\d\d?)(?::00)?(?![\d:.])/.exec(lines) ?? [];
  // The Etc zones count the other way round.
  if (hours) return [`Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}`].find(isTimeZone);
  if (lines.includes('北京时间')) return 'Asia/Shanghai';
  return /\bUTC\b(?! ?[+−-])/.test(lines) ? 'UTC' : undefined;
}

export function classify(tree: Tree, path: string): FileClass | null {
  if (path === indexOf(tree)) return { role: 'index', store: 'memory' };
  if (path === userOf(tree)) return { role: 'index', store: 'user', describes: 'user' };
  if (SELF.test(path)) return { role: 'identity', store: 'identity', describes: 'agent' };
  if (EVIDENCE.test(path)) return { role: 'identity', store: 'identity' };
  if (!NOTE.test(path) || DREAM.test(path)) return null;
  const retired = ARCHIVED.test(path);
  const isDated = dayInPath(path) !== null || MONTH_FILE.test(nameOf(path));
  return isDated ? { role: 'journal', store: 'journal', retired } : { role: 'store', store: 'topics', retired };
}

/** Whether a file was read and can be edited without guessing at its structure. */
export function isSound(tree: Tree, path: string): boolean {
  return tree.isRead(path) && tree.document(path).problems.length === 0;
}

export function stores(disk: Tree): StoreSummary[] {
  const byStore = groupBy(disk.paths(), (path) => classify(disk, path)?.store);
  return ['memory', 'user', 'topics', 'journal'].map((name) => {
    const paths = byStore.get(name) ?? [];
    return { name, files: paths.length, bytes: paths.reduce((sum, path) => sum + disk.size(path), 0) };
  });
}

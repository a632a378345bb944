import { WinnowError } from '@shared/errors';
import type { Probe } from '../../contract/files';
import { dayInName, isTimeZone } from '../../documents/dates';
import { textField } from '../../documents/fields';
import type { Tree } from '../../tree/tree';
import { hasMalformedFrontMatter, indexOf, MEMORY_FOLDERS, spelled } from './places';

export function detect(probe: Probe): boolean {
  const top = probe.list('');
  const named = (name: string): string | undefined => top.find((each) => each.name.toLowerCase() === name)?.name;
  const folders = top.filter(({ name, isFolder }) => isFolder && MEMORY_FOLDERS.includes(name.toLowerCase()));
  if (folders.length === 0) return false;
  if (named('rules.md') || /^root[_-]prefix\s*:/im.test(probe.head(named('memory.md') ?? 'MEMORY.md') ?? ''))
    return true;
  return folders.some(({ name: folder }) => {
    const inside = probe.list(folder);
    const hasDaily = inside.some(({ name, isFolder }) => isFolder && name.toLowerCase() === 'daily');
    return hasDaily && !named('agents.md') && !inside.some(({ name, isFolder }) => !isFolder && dayInName(name));
  });
}

const NEEDED = {
  'SOUL.md': 'Its values and memory policy decide what is worth keeping.',
  'RULES.md': 'Its retention rules decide what may be pruned.',
  'MEMORY.md': 'An index rebuilt from nothing could lose what only the old one held.',
};

export function preflight(disk: Tree, root: string): void {
  const shown = (path: string): string => `${root.replace(/[\\/]$/, '')}/${path}`;
  const faults = Object.entries(NEEDED).flatMap(([name, why]) => {
    const path = spelled(disk, name);
    if (disk.isRead(path)) return [];
    if (!disk.has(path))
      return `${shown(path)} is missing. ${why} Restore it from git or a backup, or write a new one.`;
    const cause = disk.files.get(path)?.disk?.unreadable ?? 'It is not a text file of its own. Replace it with one.';
    return `${shown(path)} cannot be read. ${cause}`;
  });
  const index = disk.document(indexOf(disk));
  // Its `root_prefix` could not be read, and every pointer might look dead.
  if (hasMalformedFrontMatter(index)) {
    faults.push(...index.problems.map(({ line, message }) => `${shown(indexOf(disk))}, line ${line}: ${message}`));
  }
  if (faults.length) throw new WinnowError('halted', `${faults.join(' ')} Nothing was written.`);
}

export function rootPrefix(tree: Tree): string | undefined {
  return textField(tree.document(indexOf(tree)), 'root_prefix');
}

/**
 * `root_prefix` may be a path from another machine, so the longest ending of it that is a folder in the root is used.
 */
export function linkBases(disk: Tree): Record<string, string> {
  const parts = (rootPrefix(disk) ?? '').split(/[\\/]+/).filter((part) => part && part !== '.');
  const index = indexOf(disk);
  const tails = parts.flatMap((_, from) => disk.find(parts.slice(from).join('/')) ?? []);
  const base = tails.find((tail) => disk.isFolder(tail));
  return base ? { [index]: base } : {};
}

export function timeZone(disk: Tree): string | undefined {
  const line = /^.*(?:time[ _-]?zone|时区).*$/im.exec(disk.text(spelled(disk, 'IDENTITY.md')))?.[0];
  return line?.match(/\b[A-Z][a-z]+(?:\/[A-Z][\w+-]*)+|\bUTC\b(?!\s?[+-])/g)?.find(isTimeZone);
}

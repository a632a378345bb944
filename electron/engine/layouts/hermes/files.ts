import type { Probe } from '../../contract/files';
import type { Layout } from '../../contract/types';
import { formatByName } from '../../formats/by-name';
import { entries } from '../../formats/entries';
import type { Formats } from '../../formats/types';
import { leadsToTopics } from '../indexed/files';

export const MEMORY = 'MEMORY.md';
export const USER = 'USER.md';
export const FILES = [MEMORY, USER];

export const formats: Formats = (path) => (FILES.includes(path) ? entries : formatByName(path));

export function detect(probe: Probe, isInPlace = false): boolean {
  const names = probe.list('').map(({ name }) => name);
  const present = FILES.filter((name) => names.includes(name));
  const isLocked = FILES.some((name) => names.includes(`${name}.lock`));
  if (isInPlace) return present.length > 0 || isLocked;
  if (leadsToTopics(probe, FILES)) return false;
  if (present.some((name) => /\S\n§\n/.test(probe.head(name) ?? ''))) return true;
  // A file with one entry has no separator. Then Hermes is recognised by its lock files, or by both files being plain
  // text.
  const hasTopics = names.some((name) => name.endsWith('.md') && !FILES.includes(name));
  return !hasTopics && (isLocked || FILES.every((name) => isBareEntry(probe, name)));
}

/** No heading, list or front matter, and no final newline, which decoding has added to the text. */
function isBareEntry(probe: Probe, name: string): boolean {
  const text = probe.head(name);
  return text !== null && !/^(?:#|[-*] |---)/.test(text) && probe.size(name) < Buffer.byteLength(text);
}

export const classify: Layout['classify'] = (_tree, path) => {
  if (path === USER) return { role: 'index', store: 'user', describes: 'user' };
  return path === MEMORY ? { role: 'index', store: 'memory' } : null;
};

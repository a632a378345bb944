import type { Probe } from '../../contract/files';
import type { Layout } from '../../contract/types';
import { isInside } from '../../tree/paths';
import { leadsToTopics } from '../indexed/files';

export const SUMMARY = 'memory_summary.md';
export const HANDBOOK = 'MEMORY.md';
export const NOTES = 'extensions/ad_hoc/notes';
const RAW = 'raw_memories.md';
const ROLLOUTS = 'rollout_summaries';
const OWN_NAMES = [SUMMARY, RAW, ROLLOUTS];

/** The summary's first line. */
export function versionIn(summary: string): string | undefined {
  return /^v\d+(?=\n)/.exec(summary)?.[0];
}

export function detect(probe: Probe, isInPlace = false): boolean {
  const names = probe.list('').map(({ name }) => name);
  if (isInPlace) return [HANDBOOK, ...OWN_NAMES].some((name) => names.includes(name));
  if (versionIn(probe.head(SUMMARY) ?? '')) return true;
  if (leadsToTopics(probe, [HANDBOOK, ...OWN_NAMES])) return false;
  // One of these names alone could be a topic.
  const hasOwn = OWN_NAMES.filter((name) => names.includes(name)).length > 1;
  return hasOwn || /^# Task Group: .*\s+scope: /m.test(probe.head(HANDBOOK) ?? '');
}

/** Codex also keeps skills, and other extensions' files, here. */
export function enters(folder: string): boolean {
  return folder === ROLLOUTS || `${NOTES}/`.startsWith(`${folder}/`);
}

export const classify: Layout['classify'] = (_tree, path) => {
  if (path === SUMMARY) return { role: 'index', store: 'summary', describes: 'user', isGenerated: true };
  if (path === HANDBOOK) return { role: 'store', store: 'memory', isStanding: true, isGenerated: true };
  if (!/\.md$/i.test(path)) return null;
  if (path === RAW || isInside(ROLLOUTS, path)) return { role: 'journal', store: 'records', isGenerated: true };
  // A note quotes what it corrects, so it is not judged.
  return isInside(NOTES, path) ? { role: 'store', store: 'corrections', retired: true } : null;
};

import type { StoreSummary } from '@shared/review';
import type { FileClass, Probe } from '../../contract/files';
import { textField } from '../../documents/fields';
import type { Tree } from '../../tree/tree';

const TIERS = ['core', 'archival'] as const;
export type Tier = (typeof TIERS)[number];

const SUMMARY_FOLDERS = ['recall', 'journal'];
const FOLDERS = [...TIERS, ...SUMMARY_FOLDERS];
const MOST_PROBED = 50;

function topFolder(path: string): string {
  return path.split('/')[0]?.toLowerCase() ?? '';
}

function isNote(path: string): boolean {
  return /\.md$/i.test(path) && !/(?:^|\/)(?:readme\.md$|\.)/i.test(path);
}

export function tierOf(path: string): Tier | undefined {
  return isNote(path) ? TIERS.find((tier) => tier === topFolder(path)) : undefined;
}

export function isSummary(path: string): boolean {
  return isNote(path) && SUMMARY_FOLDERS.includes(topFolder(path));
}

export function detect(probe: Probe): boolean {
  const tiers = probe
    .list('')
    .filter(({ name, isFolder }) => isFolder && TIERS.some((tier) => tier === topFolder(name)));
  return tiers.some(({ name: folder }) =>
    probe
      .list(folder)
      .filter(({ name, isFolder }) => !isFolder && isNote(name))
      .slice(0, MOST_PROBED)
      .some(({ name }) => statesConfidence(probe.head(`${folder}/${name}`) ?? '')),
  );
}

function statesConfidence(head: string): boolean {
  const [before, frontMatter = ''] = head.split(/^\uFEFF?---[ \t]*\r?$/m);
  return before?.trim() === '' && /^[ \t]*["']?confidence["']?[ \t]*[:：]/im.test(frontMatter);
}

export function enters(folder: string): boolean {
  return FOLDERS.includes(topFolder(folder)) && !/\/(?:\.|node_modules(?:\/|$))/.test(folder);
}

export function classify(tree: Tree, path: string): FileClass | null {
  if (/^(?:soul|rules|identity)\.md$/i.test(path)) return { role: 'identity', store: 'identity' };
  if (isSummary(path)) return { role: 'journal', store: topFolder(path) };
  const tier = tierOf(path);
  return tier ? { role: 'store', store: tier, retired: isPlaceholder(tree, path), isStanding: true } : null;
}

export function isPlaceholder(tree: Tree, path: string): boolean {
  return textField(tree.document(path), 'source')?.toLowerCase() === 'system';
}

export function stores(tree: Tree): StoreSummary[] {
  return FOLDERS.flatMap((name) => {
    const paths = tree.paths(tree.find(name) ?? name).filter(isNote);
    if (paths.length === 0 && SUMMARY_FOLDERS.includes(name)) return [];
    return { name, files: paths.length, bytes: paths.reduce((sum, path) => sum + tree.size(path), 0) };
  });
}

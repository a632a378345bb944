import type { StoreSummary } from '@shared/review';
import type { Probe } from '../../contract/files';
import type { Tree } from '../../tree/tree';

const IMPRESSIONS = /^(?:agent-data\/)?impressions\/[^/]+\.jsonl$/i;
const RELATIONSHIP = /^(?:agent-data\/)?relationships\/[^/]+\.md$/i;

export function isImpressions(path: string): boolean {
  return IMPRESSIONS.test(path);
}

export function isRelationship(path: string): boolean {
  return RELATIONSHIP.test(path);
}

/** The root is a bot's project folder, of which nothing else is memory. */
export function enters(folder: string): boolean {
  return /^(?:agent-data|(?:agent-data\/)?(?:impressions|relationships))$/i.test(folder);
}

export function detect(probe: Probe, folder = ''): boolean {
  return probe.list(folder).some(({ name, isFolder }) => {
    const path = folder ? `${folder}/${name}` : name;
    return isFolder ? enters(path) && detect(probe, path) : isImpressions(path);
  });
}

export function stores(disk: Tree): StoreSummary[] {
  return Object.entries({ impressions: isImpressions, relationships: isRelationship }).map(([name, belongs]) => {
    const paths = disk.paths().filter(belongs);
    return { name, files: paths.length, bytes: paths.reduce((sum, path) => sum + disk.size(path), 0) };
  });
}

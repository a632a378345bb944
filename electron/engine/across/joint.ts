import { NO_CACHE } from '../cache';
import type { FileClass } from '../contract/files';
import { isAdvice } from '../judgement/kinds';
import { classOf } from '../contract/classify';
import { type Ledger, ledgerKey } from '../contract/ledger';
import type { Layout, Situation } from '../contract/types';
import { isSelf } from '../tree/common-names';
import { Tree } from '../tree/tree';
import type { TreeFile } from '../tree/tree-file';

/** One agent's root. */
export interface Member {
  root: string;
  title: string;
  situation: Situation;
  ledger: Ledger;
  /** It is the memory of one project, so only its index and its notes on the user can be about the person. */
  isOfProject: boolean;
}

/** Where a file of the joint root really is. */
export interface Origin {
  member: Member;
  path: string;
  file: FileClass;
}

/** What several agents know of their person, as if it were one root with a folder for each. It is never written. */
export interface Joint {
  situation: Situation;
  ledger: Ledger;
  origins: ReadonlyMap<string, Origin>;
}

function mayBePersonal({ member, path, file }: Origin): boolean {
  const { disk } = member.situation;
  if (file.retired === true || file.scope !== undefined || file.describes === 'agent' || isSelf(path)) return false;
  if (file.isOutside) return disk.surroundings.instructions.some((each) => each.path === path && each.isGlobal);
  return !member.isOfProject || file.role === 'index' || isAdvice(path, disk.document(path));
}

function layoutOf(origins: Joint['origins'], name: Layout['name']): Layout {
  return {
    ...{ name, holds: 'statements', daysBetweenRuns: 0, options: [], thresholds: [], rules: [], checks: [] },
    detect: () => false,
    classify: (_, path) => origins.get(path)?.file ?? null,
    indexPath: () => null,
    measure: () => null,
    // Journals only show which value is the later one.
    distils: () => [],
    stores: () => [],
    report: () => '',
  };
}

export function jointOf(members: Member[], now: Pick<Situation, 'now' | 'today' | 'timeZone'>): Joint {
  const origins = new Map<string, Origin>();
  const files = new Map<string, TreeFile>();
  const ledger: Ledger = {};
  for (const member of members) {
    const { disk, layout } = member.situation;
    for (const path of disk.pathsWithInstructions()) {
      const [content, file] = [disk.files.get(path), disk.isRead(path) && classOf(layout, disk, path)];
      // Agents that load the same instructions share one copy of them.
      const name = disk.isOutside(path) ? disk.shownPath(path) : `${member.title.replaceAll('/', '-')}/${path}`;
      if (!content || !file || files.has(name) || !mayBePersonal({ member, path, file })) continue;
      origins.set(name, { member, path, file });
      files.set(name, { ...content, id: name, path: name, disk: null });
      for (const key of [ledgerKey.pinned, ledgerKey.kind]) {
        const value = member.ledger[key(path)];
        if (value !== undefined) ledger[key(name)] = value;
      }
    }
    for (const [key, value] of Object.entries(member.ledger)) if (key.startsWith('pinned:')) ledger[key] = value;
  }
  const situation: Situation = {
    ...now,
    layout: layoutOf(origins, members[0]?.situation.layout.name ?? 'index'),
    disk: new Tree(files, { unentered: [], instructions: [], linkBases: {}, cache: NO_CACHE }),
    agent: 'All agents',
    options: {},
    threshold: (threshold) => threshold.default,
  };
  return { situation, ledger, origins };
}

import fs from 'node:fs';
import path from 'node:path';
import { memoized } from '../../engine/collections';
import { declaredIn, isManifest } from '../../engine/project/manifests';
import type { ProjectHistory, Repository } from '../../engine/contract/project';
import { fromHome } from '../agents/folders';
import { type GitFolder, textAt } from './git-folder';

const manifestsIn = memoized(({ tracked }: ProjectHistory) => tracked.filter(isManifest));

function withSlashes(file: string): string {
  return file.split(path.sep).join('/');
}

/** The history with what the disk says now, which is never taken from a cache. */
export function repositoryOf(folder: GitFolder, history: ProjectHistory, root: string): Repository {
  const { top } = folder;
  const manifests = manifestsIn(history).map((name) => {
    const text = textAt(top, name);
    return { name, text, declared: declaredIn(name, text) };
  });
  const lookedFor = new Map<string, boolean>();
  return {
    folders: [top, fromHome(top)].map(withSlashes),
    rootAt: withSlashes(path.relative(top, root)),
    history,
    declared: manifests.flatMap(({ declared = [] }) => declared),
    manifests: manifests.map(({ text }) => text).join('\n'),
    unreadable: manifests.filter(({ declared }) => !declared).map(({ name }) => name),
    branch: folder.defaultBranch(),
    lookedFor,
    isOnDisk(file) {
      const isThere = lookedFor.get(file) ?? fs.existsSync(path.join(top, file));
      lookedFor.set(file, isThere);
      return isThere;
    },
  };
}

import { posix } from 'node:path';
import type { Finding } from '@shared/plan';
import { shorten } from '@shared/wording';
import { groupBy, memoized } from '../collections';
import { isHistory } from '../judgement/types';
import { classOf } from '../contract/classify';
import type { Check, RuleContext } from '../contract/types';
import { findSecrets } from '../secrets/secrets';
import { isInside } from '../tree/paths';
import type { FileContent } from '../tree/tree-file';
import type { Tree } from '../tree/tree';
import { dependencyFinder, runtimeFinder, scriptFinder } from './declarations';
import { fileFinder } from './files';
import { branchFinder, managerFinder } from './tooling';
import type { Repository } from '../contract/project';
import type { Mention } from './types';
import { knowsBetter, type Placed, wordingsOf } from './wordings';

/** A mention in a file, at offsets into that file. */
export interface StaleMention extends Mention {
  path: string;
  /** As the memory has it. */
  name: string;
  wording: Placed;
}

/** All mentions of one thing. */
export type StaleThing = [StaleMention, ...StaleMention[]];

type Setting = Pick<RuleContext, 'layout' | 'project' | 'disk' | 'kindOf'>;

/** Each text is searched once for each reading of the project, however often the plan is worked out. */
const searchOf = memoized((repository: Repository) => ({
  finders: [scriptFinder, dependencyFinder, managerFinder, runtimeFinder, branchFinder].map((of) => of(repository)),
  found: new WeakMap<FileContent, Omit<StaleMention, 'path'>[]>(),
}));

function mentionsIn(content: FileContent, path: string, disk: Tree, repository: Repository): StaleMention[] {
  const { finders, found } = searchOf(repository);
  if (!found.has(content)) {
    const folder = posix.dirname(path);
    const isMemory = (name: string): boolean => disk.find(name) !== null || disk.has(posix.join(folder, name));
    const all = [fileFinder(repository, posix.join(repository.rootAt, folder), isMemory), ...finders];
    const mentions = wordingsOf(content).flatMap((wording) =>
      all
        .flatMap((finder) => [...finder(wording)])
        .filter((mention) => !knowsBetter(wording, mention))
        .map(({ start, end, ...mention }) => {
          const name = wording.raw.slice(start, end);
          return { ...mention, name, wording, start: wording.start + start, end: wording.start + end };
        }),
    );
    found.set(content, mentions);
  }
  return (found.get(content) ?? []).map((mention) => ({ ...mention, path }));
}

function thingsOf(repository: Repository, tree: Tree, { layout, disk, kindOf }: Setting): StaleThing[] {
  const { sections, rootAt, folders } = repository;
  const [top = ''] = folders;
  const mentions = tree.pathsWithInstructions().flatMap((path) => {
    const content = tree.files.get(path)?.content;
    const file = content && classOf(layout, tree, path);
    // An instruction file that this agent does not load is still checked, since another agent loads it.
    if (!file || (file.retired && !file.isOutside) || isHistory(file.role)) return [];
    // Instructions from outside the project hold for other projects too.
    if (tree.isOutside(path) && !isInside(top, posix.join(top, rootAt, path))) return [];
    return mentionsIn(content, path, disk, repository).filter(
      ({ wording }) => kindOf(path, wording) !== 'record' && (sections?.includes(wording.headings[0] ?? '') ?? true),
    );
  });
  const inProject = mentions.map((each) => (sections ? { ...each, thing: `${top} ${each.thing}` } : each));
  return [...groupBy(inProject, ({ thing }) => thing).values()] as StaleThing[];
}

/** What a tree's standing memory and the project's own instructions name, and the project has dropped. */
export function staleThings(tree: Tree, setting: Setting): StaleThing[] {
  return (setting.project?.repositories ?? []).flatMap((repository) => thingsOf(repository, tree, setting));
}

/** "src/a.ts was deleted in 1a2b3c4 on 2026-05-01". */
export function factOf({ name, fate, commit }: StaleMention): string {
  return `${name} ${fate}${commit ? ` in commit ${commit.hash.slice(0, 7)} on ${commit.day}` : ''}`;
}

/** With the commit's own words, unless they hold a secret. */
export function explained(mention: StaleMention): string {
  const subject = mention.commit?.subject;
  return `${factOf(mention)}${subject && findSecrets(subject).length === 0 ? ` (“${shorten(subject)}”)` : ''}.`;
}

export const projectFindings: Check = function* (context) {
  const { disk, layout, project } = context;
  // A root that is empty of memory gets no "stranded" finding, since nothing is left to carry over.
  const isEmpty = (): boolean =>
    disk.paths().every((path) => layout.classify(disk, path)?.retired || disk.document(path).statements.length === 0);
  for (const note of project?.notes.filter(({ kind }) => kind !== 'stranded' || !isEmpty()) ?? [])
    yield { ...note, path: layout.indexPath(disk) ?? '.', line: 1 };
  for (const mentions of staleThings(disk, context)) {
    const all = mentions.map(({ path, start, end }) => {
      const lines = disk.files.get(path)?.content?.lines();
      return { path, line: lines?.lineAt(start) ?? 1, endLine: lines?.lineAt(Math.max(start, end - 1)) ?? 1 };
    });
    const places = [...new Map(all.map((place) => [`${place.path}:${place.line}`, place])).values()];
    const [first] = mentions;
    const finding: Finding = {
      kind: 'stale-reference',
      path: first.path,
      line: all[0]?.line ?? 1,
      message: explained(first),
    };
    yield places.length > 1 ? { ...finding, places } : finding;
  }
};

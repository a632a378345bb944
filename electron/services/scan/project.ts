import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fromHome, realFolderOf } from '../../adapters/agents/folders';
import { gitCauseOf } from '../../adapters/git-client';
import { successorOf } from '../../adapters/projects/claude-projects';
import { GitFolder } from '../../adapters/projects/git-folder';
import { HistoryCache } from '../../adapters/projects/history-cache';
import { holdsOnlySettings, isKeptBySlug, projectFolderOf } from '../../adapters/projects/locate';
import { repositoryOf } from '../../adapters/projects/repository';
import { taskGroupFolders } from '../../adapters/projects/task-groups';
import { groupBy } from '../../engine/collections';
import type { ProjectHistory, Project } from '../../engine/contract/project';
import type { Workspace } from '../workspace/workspace';

const NOT_CHECKED = 'This memory was not checked against its project';
const NO_PROJECT: Project = { repositories: [], notes: [] };

/** A repository, and the sections that are about it where not all of the memory is. */
interface Target {
  folder: GitFolder;
  sections?: string[];
}

function unchecked(message: string): Project {
  return { repositories: [], notes: [{ kind: 'unchecked', message }] };
}

/** The root's project has no folder on this machine. `was` is where it had one, if that is known. */
function withoutFolder(root: string, was?: string): Project {
  const successor = isKeptBySlug(root) ? successorOf(path.dirname(root), was) : undefined;
  const lost = `${was === undefined ? 'The folder that this memory is named after' : fromHome(was)} no longer exists, so the agent no longer loads this memory.`;
  const advice = successor
    ? `The project seems to be at ${fromHome(successor.folder)} now, with its memory in ${fromHome(successor.root)}. Copy what is still true there.`
    : 'If the project has moved, copy what is still true into its new memory.';
  return was !== undefined || successor
    ? { repositories: [], notes: [{ kind: 'stranded', message: `${lost} ${advice}` }] }
    : unchecked(`${NOT_CHECKED}: no folder on this machine fits its name. Name one with --project.`);
}

/** The repository to check a root against, or all that there is to say without one. */
function locate(root: string, chosen?: string): GitFolder | Project {
  const folder = projectFolderOf(root, chosen);
  if (folder === undefined) return isKeptBySlug(root) ? withoutFolder(root) : NO_PROJECT;
  if (!fs.existsSync(folder))
    return chosen ? unchecked(`${NOT_CHECKED}: ${chosen} does not exist.`) : withoutFolder(root, folder);
  const repository = GitFolder.enclosing(realFolderOf(folder) ?? folder);
  if (repository && (chosen !== undefined || !holdsOnlySettings(repository))) return repository;
  // An agent that was started in the home folder has no project.
  if (chosen === undefined && fromHome(folder) === '~') return NO_PROJECT;
  return unchecked(`${NOT_CHECKED}: ${fromHome(folder)} is not a git repository, so no history shows what it dropped.`);
}

/** What to read, and what there is to say before that. */
function targetsOf(root: string, chosen?: string): [Target[], Project] {
  const found = locate(root, chosen);
  if (found instanceof GitFolder) return [[{ folder: found }], NO_PROJECT];
  const groups = [...taskGroupFolders(root)].flatMap(([title, cwd]) => {
    const real = realFolderOf(cwd);
    const folder = real === undefined ? undefined : GitFolder.enclosing(real);
    return folder && !holdsOnlySettings(folder) ? { title, folder } : [];
  });
  const targets = [...groupBy(groups, ({ folder }) => folder.top).values()].flatMap((same) =>
    same[0] ? { folder: same[0].folder, sections: same.map(({ title }) => title) } : [],
  );
  return [targets, found];
}

function withHistory(root: string, { folder, sections }: Target, history: ProjectHistory): Project {
  const repository = { ...repositoryOf(folder, history, root), sections };
  const name = fromHome(folder.top);
  const gaps = [
    folder.isShallow &&
      `${name} is a shallow clone, so what it dropped before its first commit was not checked. "git fetch --unshallow" gets the rest.`,
    history.readSince && `${name} has a very long history. What it dropped before ${history.readSince} may be missed.`,
    ...repository.unreadable.map(
      (file) => `${name}/${file} is missing or not well formed, so its scripts and dependencies were not checked.`,
    ),
  ];
  const notes = gaps.flatMap((message): Project['notes'] => (message ? [{ kind: 'unchecked', message }] : []));
  return { repositories: [repository], notes };
}

function joined(parts: Project[]): Project {
  return { repositories: parts.flatMap((part) => part.repositories), notes: parts.flatMap((part) => part.notes) };
}

/** Reads what is new in the project's history. It never fails: what cannot be read becomes a note. */
export async function readProject({ root, environment }: Workspace, chosen?: string): Promise<Project> {
  const [targets, known] = targetsOf(root, chosen);
  const parts = [known];
  for (const target of targets) {
    try {
      parts.push(withHistory(root, target, await new HistoryCache(environment.home, target.folder).read()));
    } catch (error) {
      const name = fromHome(target.folder.top);
      parts.push(unchecked(`${NOT_CHECKED}: the history of ${name} cannot be read (${gitCauseOf(error)}).`));
    }
  }
  return joined(parts);
}

/** For callers that cannot wait for git: as much of the project as has been read at its present HEAD. */
export function knownProject({ root, environment }: Workspace): Project {
  const [targets, known] = targetsOf(root);
  const parts = targets.flatMap((target) => {
    const history = new HistoryCache(environment.home, target.folder).current();
    return history ? withHistory(root, target, history) : [];
  });
  return joined([known, ...parts]);
}

/** Whether a plan that was made with the earlier reading would be the same with the later one. */
export function isSameProject(earlier: Project | undefined, later: Project): boolean {
  const facts = ({ notes, repositories }: Project): unknown[] => [
    notes,
    repositories.map(({ history, manifests, branch }) => [history, manifests, branch]),
  ];
  return (
    earlier !== undefined &&
    isDeepStrictEqual(facts(earlier), facts(later)) &&
    earlier.repositories.every(({ lookedFor }, index) =>
      [...lookedFor].every(([file, wasThere]) => later.repositories[index]?.isOnDisk(file) === wasThere),
    )
  );
}

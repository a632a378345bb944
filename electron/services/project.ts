import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fromHome, realFolderOf } from '../adapters/agents/folders';
import { gitCauseOf } from '../adapters/git-client';
import { successorOf } from '../adapters/projects/claude-projects';
import { GitFolder } from '../adapters/projects/git-folder';
import { HistoryCache } from '../adapters/projects/history-cache';
import { holdsOnlySettings, isKeptBySlug, projectFolderOf } from '../adapters/projects/locate';
import { repositoryOf } from '../adapters/projects/repository';
import type { History, Project } from '../engine/project/types';
import type { Workspace } from './workspace';

const NOT_CHECKED = 'This memory was not checked against its project';

function unchecked(message: string): Project {
  return { notes: [{ kind: 'unchecked', message }] };
}

/** The root's project has no folder on this machine. `was` is where it had one, if that is known. */
function withoutFolder(root: string, was?: string): Project {
  const successor = isKeptBySlug(root) ? successorOf(path.dirname(root), was) : undefined;
  const lost = `${was === undefined ? 'The folder that this memory is named after' : fromHome(was)} no longer exists, so the agent no longer loads this memory.`;
  const advice = successor
    ? `The project seems to be at ${fromHome(successor.folder)} now, with its memory in ${fromHome(successor.root)}. Copy what is still true there.`
    : 'If the project has moved, copy what is still true into its new memory.';
  return was !== undefined || successor
    ? { notes: [{ kind: 'stranded', message: `${lost} ${advice}` }] }
    : unchecked(`${NOT_CHECKED}: no folder on this machine fits its name. Name one with --project.`);
}

/** The repository to check a root against, or all that there is to say without one. */
function locate(root: string, chosen?: string): GitFolder | Project {
  const folder = projectFolderOf(root, chosen);
  if (folder === undefined) return isKeptBySlug(root) ? withoutFolder(root) : { notes: [] };
  if (!fs.existsSync(folder))
    return chosen ? unchecked(`${NOT_CHECKED}: ${chosen} does not exist.`) : withoutFolder(root, folder);
  const repository = GitFolder.enclosing(realFolderOf(folder) ?? folder);
  if (repository && (chosen !== undefined || !holdsOnlySettings(repository))) return repository;
  // An agent that was started in the home folder has no project.
  if (chosen === undefined && fromHome(folder) === '~') return { notes: [] };
  return unchecked(`${NOT_CHECKED}: ${fromHome(folder)} is not a git repository, so no history shows what it dropped.`);
}

function withHistory(root: string, folder: GitFolder, history: History): Project {
  const repository = repositoryOf(folder, history, root);
  const name = fromHome(folder.top);
  const gaps = [
    folder.isShallow &&
      `${name} is a shallow clone, so what it dropped before its first commit was not checked. "git fetch --unshallow" gets the rest.`,
    history.readSince && `${name} has a very long history. What it dropped before ${history.readSince} may be missed.`,
    ...repository.unreadable.map(
      (file) => `${name}/${file} is missing or not well formed, so its scripts and dependencies were not checked.`,
    ),
  ];
  return { repository, notes: gaps.flatMap((message) => (message ? { kind: 'unchecked', message } : [])) };
}

/** Reads what is new in the project's history. It never fails: what cannot be read becomes a note. */
export async function readProject({ root, environment }: Workspace, chosen?: string): Promise<Project> {
  const found = locate(root, chosen);
  if (!(found instanceof GitFolder)) return found;
  try {
    return withHistory(root, found, await new HistoryCache(environment.home, found).read());
  } catch (error) {
    return unchecked(`${NOT_CHECKED}: the history of ${fromHome(found.top)} cannot be read (${gitCauseOf(error)}).`);
  }
}

/** For callers that cannot wait for git: the project, if its history has been read at the present HEAD. */
export function knownProject({ root, environment }: Workspace): Project | undefined {
  const found = locate(root);
  if (!(found instanceof GitFolder)) return found;
  const history = new HistoryCache(environment.home, found).current();
  return history && withHistory(root, found, history);
}

/** Whether a plan that was made with the earlier reading would be the same with the later one. */
export function isSameProject(earlier: Project | undefined, later: Project): boolean {
  const facts = ({ notes, repository }: Project): unknown[] => [
    ...[notes, repository?.history],
    ...[repository?.manifests, repository?.branch],
  ];
  const lookedFor = [...(earlier?.repository?.lookedFor ?? [])];
  return (
    earlier !== undefined &&
    isDeepStrictEqual(facts(earlier), facts(later)) &&
    lookedFor.every(([file, wasThere]) => later.repository?.isOnDisk(file) === wasThere)
  );
}

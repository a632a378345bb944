import path from 'node:path';
import { isProjectMemory } from '../agents/claude-code';
import { inUserHome, realFolderOf } from '../agents/folders';
import { geminiProjectOf } from '../agents/gemini';
import { folderOfSlug } from './claude-projects';
import { GitFolder } from './git-folder';

/** The folder that the agent works in with this memory. It may no longer exist. */
export function projectFolderOf(root: string, chosen?: string): string | undefined {
  return chosen ?? recordedFolderOf(root) ?? (isKeptBySlug(root) ? undefined : enclosingProject(root));
}

/** The project that the agent's own files name for this root. */
function recordedFolderOf(root: string): string | undefined {
  return isProjectMemory(root) ? folderOfSlug(path.dirname(root)) : geminiProjectOf(root);
}

/** Whether it is in a folder that Claude Code named after a path. */
export function isKeptBySlug(root: string): boolean {
  return isProjectMemory(root) && /^(?:-|[a-z]--)/i.test(path.basename(path.dirname(root)));
}

/** A home folder under git, or an agent's own folder in it, holds settings and memory, and is no project. */
export function holdsOnlySettings({ top }: GitFolder): boolean {
  const home = realFolderOf(inUserHome());
  return top === home || path.basename(top).startsWith('.') || path.basename(top) === 'dotfiles';
}

function enclosingProject(root: string): string | undefined {
  const repository = GitFolder.enclosing(root);
  return !repository || repository.top === root || holdsOnlySettings(repository) ? undefined : repository.top;
}

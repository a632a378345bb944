import type { Situation } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { bytesOf } from '../../tree/tree-file';
import { indexOf, userOf } from './places';
import { MEMORY_LIMIT, TOTAL_LIMIT, USER_LIMIT } from './thresholds';

const LOAD_ORDER = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md', 'BOOTSTRAP.md', 'MEMORY.md'];
const CARRIAGE_RETURN = 13;

/** How much of a file OpenClaw loads. */
export interface Allowance {
  path: string;
  limit: number;
  /** The files loaded before it, when they leave it less than a file may have. */
  crowdedBy: string[];
}

/** The length as OpenClaw counts it: UTF-16 units, without trailing white space. */
export function lengthOf(tree: Tree, path: string): number {
  const file = tree.files.get(path);
  const text = tree.text(path);
  const trimmed = text.trimEnd();
  const bytes = file && bytesOf(file);
  const returns = bytes?.includes(CARRIAGE_RETURN) ? bytes.filter((byte) => byte === CARRIAGE_RETURN).length : 0;
  return trimmed.length + Math.min(returns, trimmed.split('\n').length - 1);
}

export function loadOrder(tree: Tree): string[] {
  return LOAD_ORDER.map((name) => tree.find(name) ?? name);
}

/** In the order of loading. The files share one total, so each gets what those before it leave. */
export function allowances(tree: Tree, situation: Situation): Allowance[] {
  const perFile = situation.threshold(MEMORY_LIMIT);
  const before: string[] = [];
  let left = situation.threshold(TOTAL_LIMIT);
  return loadOrder(tree).map((path) => {
    const own = path === userOf(tree) ? Math.min(perFile, situation.threshold(USER_LIMIT)) : perFile;
    const allowance = { path, limit: Math.min(own, left), crowdedBy: left < own ? [...before] : [] };
    const used = Math.min(allowance.limit, lengthOf(tree, path));
    left -= used;
    if (used > 0) before.push(path);
    return allowance;
  });
}

/** Those of the files that are memory, the index first. The others are instructions. */
export function loadedFiles(tree: Tree, situation: Situation): Allowance[] {
  const all = allowances(tree, situation);
  return [indexOf(tree), userOf(tree)].flatMap((memory) => all.filter(({ path }) => path === memory));
}

export function limitOf(tree: Tree, situation: Situation, path: string): number {
  return allowances(tree, situation).find((each) => each.path === path)?.limit ?? 0;
}

import path from 'node:path';
import { z } from 'zod';
import { readState, writeState } from './private-files';

const MOST_REMEMBERED = 30;

/** Roots that were opened in the app, latest first. */
export function recentRoots(home: string): string[] {
  return readState(path.join(home, 'recent.json'), z.array(z.string())) ?? [];
}

export function rememberRoot(home: string, root: string): void {
  const others = recentRoots(home).filter((known) => known !== root);
  writeState(path.join(home, 'recent.json'), [root, ...others].slice(0, MOST_REMEMBERED));
}

/** Roots that the app does not list, wherever they are found. */
export function forgottenRoots(home: string): string[] {
  return readState(path.join(home, 'forgotten.json'), z.array(z.string())) ?? [];
}

export function setForgotten(home: string, root: string, forgotten: boolean): void {
  const known = forgottenRoots(home);
  if (known.includes(root) === forgotten) return;
  writeState(path.join(home, 'forgotten.json'), forgotten ? [...known, root] : known.filter((each) => each !== root));
}

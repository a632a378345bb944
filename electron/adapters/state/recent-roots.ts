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

import path from 'node:path';
import { unique } from '../../engine/collections';
import { expanded, inUserHome, namesIn, realFolderOf, subfolders } from './folders';

function usualHome(): string {
  const local = process.platform === 'win32' ? expanded(process.env.LOCALAPPDATA) : undefined;
  return local ? path.join(local, 'hermes') : inUserHome('.hermes');
}

/** The variable often names a profile, so the usual home counts beside it. */
export function hermesBases(): string[] {
  return unique([expanded(process.env.HERMES_HOME) ?? usualHome(), usualHome()]);
}

/** Each profile is a home of its own. */
export function hermesHomes(): string[] {
  return hermesBases().flatMap((home) => [home, ...subfolders(path.join(home, 'profiles'))]);
}

/** The home whose memory this root is: one of this machine's, or a folder that looks like one. */
export function hermesHomeOf(root: string): string | undefined {
  const known = hermesHomes().find((home) => realFolderOf(path.join(home, 'memories')) === root);
  if (known !== undefined || path.basename(root) !== 'memories') return known;
  const home = path.dirname(root);
  const base = path.basename(path.dirname(home)) === 'profiles' ? path.resolve(home, '../..') : home;
  const isFurnished = ['config.yaml', 'SOUL.md'].every((name) => namesIn(home).includes(name));
  return isFurnished || /^\.?hermes$/.test(path.basename(base)) ? home : undefined;
}

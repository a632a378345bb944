import { unique } from '../collections';
import { fingerprint } from '../fingerprint';
import type { TextChange } from './patch-formats';

export interface LandingSign {
  path: string;
  hash: string | null;
  lines: [hash: string, before: number, after: number][];
}

/** What will show that these changes have been made, whatever else the agent writes to the same files. */
export function signsOf(changes: TextChange[]): LandingSign[] {
  const arriving = new Set(changes.map(({ after }) => after?.path));
  return changes.flatMap(({ before, after }) => {
    const gone = before && !arriving.has(before.path) ? [{ path: before.path, hash: null, lines: [] }] : [];
    if (!after) return gone;
    const text = after.content?.text ?? '';
    const old = lineCounts(before?.path === after.path ? (before.content?.text ?? '') : '');
    const next = lineCounts(text);
    const lines = unique([...old.keys(), ...next.keys()])
      .map((line): LandingSign['lines'][number] => [line, old.get(line) ?? 0, next.get(line) ?? 0])
      .filter(([, from, to]) => from !== to);
    return [...gone, { path: after.path, hash: fingerprint(text.trimEnd()), lines }];
  });
}

/** `text` is null when there is no such file. */
export function shows({ hash, lines }: LandingSign, text: string | null): boolean {
  if (hash === null || text === null) return hash === text;
  if (lines.length === 0) return hash === fingerprint(text.trimEnd());
  const counts = lineCounts(text);
  return lines.every(([line, before, after]) => {
    const now = counts.get(line) ?? 0;
    return after > before ? now >= after : now <= after;
  });
}

function lineCounts(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text.split('\n').filter((each) => each.trim())) {
    const hash = fingerprint(line.trimEnd());
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  return counts;
}

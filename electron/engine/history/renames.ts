import { claim } from '../collections';
import { dayInName } from '../documents/dates';
import type { FileMove, Rewrite, HistoryStep } from './steps';
import type { Versions } from './versions';

/** Texts are compared by their runs of this many characters, which works in any script. */
const RUN = 8;
/** Two files that share this much of what they say are one. */
const SAME_FILE = 0.6;
/** Past this many pairs of files, only exact copies count as renamed. */
const MOST_PAIRS = 2500;

/** Pairs the files that went with those that came and say much the same, the most alike first. */
export function editedMovesAmong(rewrites: Rewrite[], versions: Versions): FileMove[] {
  const [gone, come] = [
    rewrites.filter(({ after }) => after === null),
    rewrites.filter(({ before }) => before === null),
  ];
  if (gone.length === 0 || come.length === 0 || gone.length * come.length > MOST_PAIRS) return [];
  // Front matter and headings are left out, since two notes from one template share them.
  const read = ({ path, before, after }: Rewrite): { path: string; runs: Set<string> } => {
    const statements = versions.statements(path, before ?? after);
    return { path, runs: runsOf(statements.map(({ text }) => text).join('\n')) };
  };
  const fresh = come.map(read);
  const pairs = gone.map(read).flatMap((old) =>
    fresh
      .filter(({ path }) => !areOfDifferentDays(old.path, path))
      .map(({ path, runs }) => ({ from: old.path, to: path, share: shareOf(old.runs, runs) }))
      .filter(({ share }) => share >= SAME_FILE),
  );
  const taken = new Set<string>();
  return pairs
    .sort((a, b) => b.share - a.share)
    .flatMap(({ from, to }) => (claim(taken, [from, to]) ? { from, to } : []));
}

/** One day's log may read much like another's. */
function areOfDifferentDays(...paths: string[]): boolean {
  const [a, b] = paths.map((path) => dayInName(path));
  return Boolean(a && b && a !== b);
}

function runsOf(text: string): Set<string> {
  const runs = new Set<string>();
  for (let at = 0; at + RUN <= text.length; at++) runs.add(text.slice(at, at + RUN));
  return runs;
}

function shareOf(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const run of a) if (b.has(run)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}

/** The name that each of these files was last given outside Winnow in the steps, if it still has that. */
export function renamesOf(paths: string[], steps: HistoryStep[]): Map<string, string> {
  const origins = new Map(paths.map((path) => [path, path]));
  const renamed = new Map<string, string>();
  for (const { kind, files } of steps) {
    const leaving = files.flatMap(({ from, to }) => {
      const origin = from !== null && from !== to ? origins.get(from) : undefined;
      return from !== null && origin !== undefined ? { from, to, origin } : [];
    });
    // A move frees the old name. A deletion does not, since the file may be restored under it.
    for (const { from, to } of leaving) if (to !== null) origins.delete(from);
    for (const { to, origin } of leaving) {
      if (to === null) continue;
      origins.set(to, origin);
      if (kind === 'outside') renamed.set(origin, to);
    }
  }
  return new Map([...renamed].filter(([origin, path]) => path !== origin && origins.get(path) === origin));
}

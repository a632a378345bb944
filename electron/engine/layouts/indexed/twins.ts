import { addTo, groupBy, unique } from '../../collections';
import { textField } from '../../documents/fields';
import { type DuplicateGroup, opponentsIn } from '../../judgement/types';
import type { RuleContext } from '../../contract/types';
import { LIKE_MEANING } from '../../text/similarity';
import { folderOf } from '../../tree/paths';
import { bodyOf, isTopic, titleOf, topicsOf } from './files';
import { isListing, navigationOf, pointerOf } from './pointers';

/** A statement in more files than this is boilerplate, and no sign of a copy. */
const MOST_COPIES = 6;

/** Hooks and descriptions repeat their file on purpose, so they are no duplicates. */
export function repeatedStatements({ judgement, disk }: RuleContext): DuplicateGroup[] {
  return judgement.duplicates.flatMap((group) => {
    const entries = group.entries.filter(
      ({ file, statement }) => statement.kind !== 'description' && !pointerOf(disk, file.path, statement),
    );
    const [first] = entries;
    if (!first || entries.length < 2) return [];
    if (entries.some(({ statement }) => statement === group.fullest.statement)) return [{ ...group, entries }];
    const identical = entries.every(({ statement }) => statement.text === first.statement.text);
    return identical ? [{ entries, fullest: first, identical }] : [];
  });
}

/** Topic files that are one memory saved again, each with the file that it merges into. */
export function twinsOf(context: RuleContext): Map<string, string> {
  const { disk, judgement } = context;
  const { listed } = navigationOf(disk);
  const contradicted = new Set(
    judgement.contradictions.flatMap(opponentsIn).map(([a, b]) => pairOf(a.file.path, b.file.path)),
  );
  const rank = (path: string): number =>
    (context.isPinned(path) ? 2 ** 41 : 0) + (listed.has(path) ? 2 ** 40 : 0) + disk.text(path).length;
  const survivors = new Set<string>();
  const twins = new Map<string, string>();
  const pairs = [...candidatesOf(context)].map(([pair, shared]) => {
    const [survivor = '', copy = ''] = pair.split('\n').sort((a, b) => rank(b) - rank(a));
    return { survivor, copy, shared };
  });
  for (const { survivor, copy, shared } of pairs.sort((a, b) => rank(b.survivor) - rank(a.survivor))) {
    if (twins.has(survivor) || twins.has(copy) || survivors.has(copy) || context.isPinned(copy)) continue;
    if (contradicted.has(pairOf(survivor, copy)) || !areTwins(context, survivor, copy, shared)) continue;
    twins.set(copy, survivor);
    survivors.add(survivor);
  }
  return twins;
}

function pairOf(a: string, b: string): string {
  return [a, b].sort().join('\n');
}

/** Pairs of files with one title or with statements in common, and the number of those. */
function candidatesOf(context: RuleContext): Map<string, number> {
  const { disk } = context;
  const weights = new Map<string, number[]>();
  const pairUp = (paths: string[], weight: number): void => {
    if (paths.length > MOST_COPIES) return;
    paths.forEach((a, index) => paths.slice(index + 1).forEach((b) => addTo(weights, pairOf(a, b), weight)));
  };
  for (const { entries } of repeatedStatements(context)) {
    pairUp(
      unique(entries.map(({ file }) => file.path)).filter((path) => isTopic(disk, path)),
      1,
    );
  }
  for (const paths of groupBy(topicsOf(disk), (path) => titleOf(disk, path).toLowerCase()).values()) pairUp(paths, 0);
  return new Map(Array.from(weights, ([pair, all]) => [pair, all.reduce((sum, each) => sum + each)]));
}

function areTwins({ disk, judgement }: RuleContext, a: string, b: string, shared: number): boolean {
  const isUnfit = (path: string): boolean => disk.document(path).problems.length > 0 || isListing(disk, path);
  if (folderOf(a) !== folderOf(b) || isUnfit(a) || isUnfit(b)) return false;
  const body = (path: string): string[] => bodyOf(disk.document(path)).map(({ text }) => text);
  const subject = (path: string): string =>
    `${titleOf(disk, path)}. ${textField(disk.document(path), 'description') ?? ''}`;
  const sizes = [body(a).length, body(b).length];
  if (shared * 2 > Math.max(...sizes) || shared === body(b).length) return true;
  if (judgement.similarity(subject(a), subject(b)) < LIKE_MEANING) return false;
  return (
    shared * 2 >= Math.min(...sizes) || judgement.similarity(body(a).join('\n'), body(b).join('\n')) >= LIKE_MEANING
  );
}

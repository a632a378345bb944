import { count } from '@shared/wording';
import type { LoadedFile } from '../../contract/files';
import type { Threshold } from '../../contract/limits';
import { Lines } from '../../documents/lines';
import { entriesIn, JOINT } from '../../formats/entries/form';
import type { Check, Layout, Situation } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { FILES, MEMORY, USER } from './files';

export const MEMORY_LIMIT: Threshold = {
  key: 'memoryCharacters',
  label: 'Hermes keeps in MEMORY.md',
  unit: 'characters',
  default: 2200,
  configuredAs: 'memory_char_limit',
};

export const USER_LIMIT: Threshold = {
  key: 'userCharacters',
  label: 'Hermes keeps in USER.md',
  unit: 'characters',
  default: 1375,
  configuredAs: 'user_char_limit',
};

const codePoints = (text: string): number => Array.from(text).length;

export function lengthOf(tree: Tree, path: string): number {
  return codePoints(entriesIn(tree.text(path)).join(JOINT));
}

export function limitOf(situation: Situation, path: string): number {
  return situation.threshold(path === USER ? USER_LIMIT : MEMORY_LIMIT);
}

export function indexPath(tree: Tree): string | null {
  return FILES.find((path) => tree.has(path)) ?? null;
}

export const measure: Layout['measure'] = (tree, situation) => {
  const path = indexPath(situation.disk) ?? MEMORY;
  return tree.has(path) ? { unit: 'characters', limit: limitOf(situation, path), used: lengthOf(tree, path) } : null;
};

export function loaded(tree: Tree, situation: Situation): LoadedFile[] {
  return FILES.filter((path) => tree.has(path)).map((path) => {
    const [text, limit, used] = [tree.text(path), limitOf(situation, path), lengthOf(tree, path)];
    const lines = text.split('\n').slice(0, -1);
    const fitting = Array.from(text).slice(0, limit).join('');
    return {
      ...{ path, limit, used, unit: 'characters' },
      sizes: lines.map((line, at) => codePoints(line) + Number(at < lines.length - 1)),
      rule: `Hermes loads all of ${path}, but refuses to remember anything that would take it past ${count(limit, 'character')}.`,
      cut: used > limit ? { start: fitting.length, end: text.length } : null,
      cutLabel: 'Past the limit',
      loadsAnyway: true,
    };
  });
}

export const overBudget: Check = function* (context) {
  const { disk, tree } = context;
  for (const { path, limit, used, cut } of loaded(disk, context)) {
    const willFit = lengthOf(tree, path) <= limit;
    if (willFit && !cut) continue;
    const isOneTooLong = entriesIn(tree.text(path)).some((entry) => codePoints(entry) > limit);
    const size = cut ? `has ${count(used, 'character')}` : `would have ${count(lengthOf(tree, path), 'character')}`;
    const loss = isOneTooLong
      ? 'One entry alone is longer, so Hermes refuses to change any.'
      : 'Hermes adds nothing to it until there is room.';
    const remedy = willFit
      ? 'The proposals make it fit.'
      : 'Shorten or remove entries on the Budget screen, or raise the limit in config.yaml.';
    const message = `${path} ${size}, and its limit is ${limit.toLocaleString('en-US')}. ${loss} ${remedy}`;
    yield { kind: 'over-budget', path, line: new Lines(disk.text(path)).lineAt(cut?.start ?? 0), message };
  }
};

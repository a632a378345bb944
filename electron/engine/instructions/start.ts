import type { StartFile } from '@shared/budget';
import type { Finding } from '@shared/plan';
import { classOf } from '../contract/classify';
import type { Situation } from '../contract/types';
import type { Tree } from '../tree/tree';

/** What the agent loads before a conversation's first word, in order. */
export function startFiles(tree: Tree, situation: Situation): StartFile[] {
  const { layout } = situation;
  const limited = layout.loaded?.(tree, situation) ?? [];
  const imported = (layout.imported?.(tree) ?? []).filter(({ state }) => state === 'loaded');
  const index = layout.indexPath(tree);
  const own = new Set([
    ...(layout.loadOrder?.(tree) ?? []),
    ...[...limited, ...imported].map(({ path }) => path),
    ...(limited.length === 0 && index !== null ? [index] : []),
  ]);
  const roleOf = (path: string): StartFile['role'] =>
    (classOf(layout, tree, path)?.role ?? 'identity') === 'identity' ? 'instructions' : 'memory';
  const elsewhere = tree.surroundings.instructions.filter(({ path }) => !own.has(path));
  return [
    ...elsewhere.map(({ path, shownPath, bytes, loads, note }): StartFile => {
      const role = tree.has(path) ? roleOf(path) : 'instructions';
      return { path, shownPath, role, bytes, loads, ...(note && { note }) };
    }),
    ...[...own]
      .filter((path) => tree.has(path))
      .map((path): StartFile => {
        const loads = limited.some((file) => file.path === path && file.cut) ? 'part' : 'whole';
        return { path, shownPath: path, role: roleOf(path), bytes: tree.size(path), loads };
      }),
  ];
}

export function instructionFindings({ surroundings }: Tree): Finding[] {
  return surroundings.instructions.flatMap(({ path, missing, loads, note }): Finding[] => [
    ...missing.map(({ line, target }): Finding => {
      const message = `It imports ${target}, which is not there, so nothing of that was checked. The agent drops it without a word. Mend or remove the import.`;
      return { kind: 'unchecked', path, line, message };
    }),
    ...(loads === 'part' && note ? [{ kind: 'over-budget' as const, path, line: 1, message: note }] : []),
  ]);
}

import { loadsAtStart } from '@shared/budget';
import { count, escapeMarkdown } from '@shared/wording';
import { unique } from '../collections';
import type { Span } from '../documents/types';
import { startFiles } from '../instructions/start';
import type { Situation } from '../contract/types';
import type { Tree } from '../tree/tree';

/** By path, the files that the agent loads at the start, each with the text that it does not get to see. */
export type Loads = Map<string, { shownPath: string; bytes: number; cut: Span | null }>;

export function loadsOf(tree: Tree, situation: Situation): Loads {
  const limited = situation.layout.loaded?.(tree, situation) ?? [];
  return new Map(
    startFiles(tree, situation)
      .filter(loadsAtStart)
      .map(({ path, shownPath, bytes }) => {
        const cut = limited.find((file) => file.path === path && !file.loadsAnyway)?.cut ?? null;
        return [path, { shownPath, bytes: tree.isRead(path) ? tree.size(path) : bytes, cut }];
      }),
  );
}

/** A row for each file whose share has changed; the others are only named. */
export function loadsSection(situation: Situation, tree: Tree): string[] {
  const { disk } = situation;
  const [before, after] = [loadsOf(disk, situation), loadsOf(tree, situation)];
  const rows = unique([...before.keys(), ...after.keys()]).map((path) => ({
    name: escapeMarkdown((after.get(path) ?? before.get(path))?.shownPath ?? path),
    cells: [share(disk, path, before), share(tree, path, after)],
    isEdited: disk.text(path) !== tree.text(path),
  }));
  if (rows.length === 0) return [];
  const changed = rows.filter(({ cells: [was, is], isEdited }) => isEdited || was !== is);
  const same = rows.filter((row) => !changed.includes(row)).map(({ name }) => name);
  const table = [['File', 'Before', 'After'], ['---', '---', '---'], ...changed.map((row) => [row.name, ...row.cells])];
  return [
    '## What it loads at the start',
    changed.length ? table.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '',
    same.length ? `As before: ${same.join(', ')}.` : '',
  ];
}

function share(tree: Tree, path: string, loads: Loads): string {
  const file = loads.get(path);
  if (!file) return 'Not loaded';
  const size = count(file.bytes, 'byte');
  if (!file.cut) return size;
  const lost = new TextEncoder().encode(tree.text(path).slice(file.cut.start, file.cut.end)).length;
  return `${(file.bytes - lost).toLocaleString('en-US')} of ${size}`;
}

import type { Budget } from '@shared/budget';
import { Lines } from '../documents/lines';
import type { Tree } from '../tree/tree';
import { bytesOf } from '../tree/tree-file';

type Unit = Budget['unit'];

/** A tree's text has plain newlines and no byte order mark, but the agent counts what is on disk. */
function linesOnDisk(tree: Tree, path: string): string[] {
  const file = tree.files.get(path);
  const written = Buffer.from((file && bytesOf(file)) ?? [])
    .toString()
    .split(/(?<=\n)/);
  const lines = new Lines(tree.text(path));
  return Array.from({ length: lines.count }, (_, at) => {
    const content = lines.content(at + 1);
    return written[at]?.includes(content) ? written[at] : `${content}\n`;
  });
}

function sizeIn(unit: Unit, text: string): number {
  return unit === 'bytes' ? Buffer.byteLength(text) : text.length;
}

/** The size of each line, with its line ending. */
export function lineSizes(tree: Tree, path: string, unit: Unit): number[] {
  return linesOnDisk(tree, path).map((line) => (unit === 'lines' ? 1 : sizeIn(unit, line)));
}

/** Where in the text the first `amount` units end. A character that would be split lies beyond. */
export function offsetAfter(tree: Tree, path: string, amount: number, unit: Unit): number {
  const lines = new Lines(tree.text(path));
  if (unit === 'lines') return lines.start(amount + 1);
  let left = amount;
  for (const [at, written] of linesOnDisk(tree, path).entries()) {
    if (sizeIn(unit, written) <= left) {
      left -= sizeIn(unit, written);
      continue;
    }
    const content = lines.content(at + 1);
    left -= sizeIn(unit, written.slice(0, written.indexOf(content)));
    let column = 0;
    for (const character of content) {
      left -= sizeIn(unit, character);
      if (left < 0) break;
      column += character.length;
    }
    return lines.start(at + 1) + column;
  }
  return tree.text(path).length;
}

export function noIndexYet(name: string): string {
  return `There is no ${name} yet. Once there is, this screen shows how much of it the agent loads.`;
}

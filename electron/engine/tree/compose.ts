import { addTo } from '../collections';
import type { Append, Patch } from './operations';
import { departuresOf, linkRepairs } from './relocation';
import type { Splice } from '../splices/revision';
import { Tree } from './tree';
import { createdFile, editedFile, movedFile, type TreeFile } from './tree-file';

type Files = Map<string, TreeFile>;

/** The tree that these patches leave. It is the one way to change a tree, so a preview and a write cannot differ. */
export function compose(tree: Tree, patches: Patch[]): Tree {
  if (patches.length === 0) return tree;
  const files: Files = new Map(tree.files);
  const edits = new Map<string, Splice[]>();
  const appends = new Map<string, (Append & { by: string })[]>();
  for (const { id: by, operations } of patches) {
    for (const operation of operations) {
      const { path } = operation;
      if (operation.op === 'create') files.set(path, createdFile(path, operation.text, by, tree.formatOf(path)));
      if (operation.op === 'edit')
        addTo(edits, path, { start: operation.start, end: operation.end, text: operation.text, by });
      if (operation.op === 'append') {
        if (!files.has(path)) files.set(path, createdFile(path, operation.template ?? '', by, tree.formatOf(path)));
        addTo(appends, path, { ...operation, by });
      }
    }
  }
  splice(files, edits);
  for (const [path, additions] of appends) {
    const content = files.get(path)?.content;
    if (content) splice(files, [[path, content.format.append(content.text, content.document(), additions)]]);
  }
  return relocate(new Tree(files, tree.surroundings), patches);
}

function relocate(tree: Tree, patches: Patch[]): Tree {
  const departures = departuresOf(tree, patches);
  if (departures.size === 0) return tree;
  const repaired: Files = new Map(tree.files);
  splice(repaired, linkRepairs(tree, departures));
  const files: Files = new Map();
  for (const [path, file] of repaired) {
    const departure = departures.get(path);
    if (!departure) files.set(path, file);
    else if (!departure.deleted && departure.to !== null)
      files.set(departure.to, movedFile(file, departure.to, departure.by));
  }
  return new Tree(files, tree.surroundings);
}

function splice(files: Files, splicesByPath: Iterable<[string, Splice[]]>): void {
  for (const [path, splices] of splicesByPath) {
    const file = files.get(path);
    if (!file) throw new Error(`${path} does not exist, so it cannot be edited.`);
    files.set(path, editedFile(file, splices));
  }
}

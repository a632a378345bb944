import { decode } from '../engine/documents/encoding';
import { hashOf } from '../engine/fingerprint';
import { Tree } from '../engine/tree/tree';
import { bytesOf } from '../engine/tree/tree-file';

export type Files = Record<string, string>;

export function treeOf(files: Files): Tree {
  const read = Object.entries(files).map(([path, raw]) => {
    const bytes = Buffer.from(raw);
    const decoded = decode(bytes);
    return {
      path,
      size: bytes.length,
      content: 'text' in decoded ? { bytes, hash: hashOf(bytes), text: decoded.text } : null,
    };
  });
  return Tree.of({ files: read, unentered: [] });
}

export function filesOf(tree: Tree): Files {
  return Object.fromEntries(
    Array.from(tree.files, ([path, file]) => [path, Buffer.from(bytesOf(file) ?? []).toString()]),
  );
}

export function deadLinksIn(tree: Tree, path: string): number {
  return tree.document(path).links.filter((link) => tree.links.isDead(path, link)).length;
}

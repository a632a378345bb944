import type { CodeBlock } from '../contract/files';
import { scanBlocks } from '../documents/blocks';
import { Lines } from '../documents/lines';
import type { Document } from '../documents/types';
import { fingerprint } from '../fingerprint';
import type { Tree } from '../tree/tree';

const found = new WeakMap<Document, CodeBlock[]>();

/** Those that belong to no list item. */
export function codeBlocksIn(tree: Tree, path: string): CodeBlock[] {
  const document = tree.document(path);
  const blocks = found.get(document) ?? scan(tree.text(path), document);
  found.set(document, blocks);
  return blocks;
}

function scan(source: string, { frontMatter }: Document): CodeBlock[] {
  const lines = new Lines(source);
  const { blocks } = scanBlocks(lines, lines.lineAt(frontMatter?.end ?? 0));
  return blocks.flatMap((block, at) => {
    if (block.type !== 'code' || (block.indent > 0 && (blocks[at - 1]?.type ?? 'heading') !== 'heading')) return [];
    const [start, end] = [lines.start(block.line), lines.start(block.endLine + 1)];
    return { start, end, line: block.line, key: fingerprint('code', source.slice(start, end).trim()) };
  });
}

import { memoized } from '../collections';
import type { CodeBlock } from '../contract/files';
import { scanBlocks } from '../documents/blocks';
import { fingerprint } from '../fingerprint';
import type { Tree } from '../tree/tree';
import type { FileContent } from '../tree/tree-file';

/** Those that belong to no list item. */
export function codeBlocksIn(tree: Tree, path: string): CodeBlock[] {
  const content = tree.files.get(path)?.content;
  return content ? blocksOf(content) : [];
}

const blocksOf = memoized((content: FileContent): CodeBlock[] => {
  const [source, lines, { frontMatter }] = [content.text, content.lines(), content.document()];
  const { blocks } = scanBlocks(lines, lines.lineAt(frontMatter?.end ?? 0));
  return blocks.flatMap((block, at) => {
    if (block.type !== 'code' || (block.indent > 0 && (blocks[at - 1]?.type ?? 'heading') !== 'heading')) return [];
    const [start, end] = [lines.start(block.line), lines.start(block.endLine + 1)];
    return { start, end, line: block.line, key: fingerprint('code', source.slice(start, end).trim()) };
  });
});

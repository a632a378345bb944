import { scanBlocks } from './blocks';
import { Lines } from './lines';

export interface Import {
  line: number;
  /** As written, without its `@`. */
  target: string;
  /** It cannot be a person's handle or a package's name, so it is missing if no file has that name. */
  isPath: boolean;
}

const IMPORT = /(?<=^|\s)@((?:[^\s\\]|\\ )+)/g;
const UNSEEN = /(`+)[^`]*\1|<!--.*?-->/g;

/** The `@path` mentions outside code. */
export function importsIn(text: string): Import[] {
  if (!text.includes('@')) return [];
  const lines = new Lines(text);
  const code = scanBlocks(lines, 1).blocks.filter(({ type }) => type === 'code');
  return Array.from({ length: lines.count }, (_, at) => at + 1)
    .filter((line) => !code.some((block) => block.line <= line && line <= block.endLine))
    .flatMap((line) =>
      Array.from(lines.content(line).replace(UNSEEN, ' ').matchAll(IMPORT), ([, written = '']) => {
        const target = written.replace(/#.*|[.,;:)]+$/g, '').replaceAll('\\ ', ' ');
        return { line, target, isPath: /^(?:~|\.\.?)\/|\.md$/i.test(target) };
      }),
    );
}

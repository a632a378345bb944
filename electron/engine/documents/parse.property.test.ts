import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decode } from './encoding';
import { parseDocument } from './parse';

const piece = fc.constantFrom(
  ...['\n', '\n', '\n', ' ', '\t', '- ', '1. ', '> ', '# ', '|', '|-|\n', '`', '```', '~~', '**', '\\', '---\n'],
  ...['[', ']', '(', ')', '[[', ']]', '[a](b.md)', '<!--', '-->', 'Rye. ', '窑。', '😀', 'description: ', '&a ', '*a'],
  ...['<!-- winnow:a:start -->', '<!-- winnow:a:end -->', '<!-- openclaw:dreaming:a:start -->', 'assistant: '],
  ...['<!-- openclaw:dreaming:a:end -->', '{"what":"rye"}', '{', '}', '"', 'null'],
);
const markup = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => Buffer.from(pieces.join('')));
const withFrontMatter = fc
  .tuple(markup, markup)
  .map(([a, b]) => Buffer.from(`---\nk: ${String(a)}\n---\n${String(b)}`));

it.each(['a.md', 'a.jsonl'])('reads any bytes as %s without throwing, with every span inside the text', (path) => {
  fc.assert(
    fc.property(fc.oneof(markup, withFrontMatter, fc.uint8Array({ maxLength: 80 })), (bytes) => {
      const decoded = decode(bytes);
      if (!('text' in decoded)) return;
      const { statements, headings, links, generated, frontMatter } = parseDocument(path, decoded.text);
      const spans = [
        ...statements.flatMap((statement) => [statement, statement.extent]),
        ...links.flatMap((link) => [link, link.whole]),
        ...[...(frontMatter?.fields.values() ?? [])].flatMap(({ entry, value }) => [entry, value]),
        ...headings,
        ...generated,
      ];
      expect(spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= decoded.text.length))).toEqual([]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

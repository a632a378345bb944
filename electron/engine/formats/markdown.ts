import { encode } from '../documents/encoding';
import { parseMarkdown } from '../documents/parse';
import { linesOnlyIn } from '../undo/lines';
import { mergeTexts } from '../undo/rebase';
import { appendLines } from './append-lines';
import type { Format } from './types';

export const markdown: Format = {
  name: 'markdown',
  parse: parseMarkdown,
  append: appendLines,
  encode,
  merge: mergeTexts,
  lateLines: (bytes, known, current) => linesOnlyIn(bytes, [...known, current]),
};

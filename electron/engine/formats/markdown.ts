import { encode } from '../documents/encoding';
import { parseMarkdown } from '../documents/parse';
import { linesOnlyIn } from '../splices/lines';
import { mergeTexts } from '../splices/rebase';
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

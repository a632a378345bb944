import { finished } from '../documents/parse';
import { parseRecords } from '../documents/records';
import { markdown } from './markdown';
import type { Format } from './types';

/** A record is a line, so it is edited and merged as Markdown's lines are. */
export const jsonl: Format = {
  ...markdown,
  name: 'jsonl',
  parse: (text) => finished(parseRecords(text), text),
};

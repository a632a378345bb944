import { jsonl } from './jsonl';
import { markdown } from './markdown';
import type { Formats } from './types';

/** For every file that its layout says nothing else of. */
export const formatByName: Formats = (path) => (/\.jsonl$/i.test(path) ? jsonl : markdown);

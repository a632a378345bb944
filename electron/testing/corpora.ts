import { parseDocument } from '../engine/documents/parse';
import type { Corpus } from '../engine/judgement/types';

/** `MEMORY.md` is the index, a file with a date in its name is a journal to distil, and any other is a store. */
export function corpusFrom(texts: Record<string, string>): Corpus {
  const files = Object.entries(texts).map(([path, body]) => {
    const role = path === 'MEMORY.md' ? 'index' : /\d{4}-\d\d-\d\d/.test(path) ? 'journal' : 'store';
    const text = `${body}\n`;
    return {
      path,
      role,
      store: role,
      text,
      document: parseDocument(path, text),
      distilled: role === 'journal',
    } as const;
  });
  return { files, today: '2031-06-01', linksOf: () => [] };
}

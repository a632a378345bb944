import { parseDocument } from '../engine/documents/parse';
import { builtinAnalyser } from '../engine/judgement/builtin';
import { kindsOf } from '../engine/judgement/kinds';
import type { Corpus, FileRole, Judgement } from '../engine/judgement/types';

type Texts = Record<string, string>;

function roleOf(path: string): FileRole {
  if (path === 'MEMORY.md') return { role: 'index', store: 'index' };
  if (path === 'RULES.md') return { role: 'identity', store: 'identity' };
  return /\d{4}-\d\d-\d\d/.test(path) ? { role: 'journal', store: 'journal' } : { role: 'store', store: 'store' };
}

/** `MEMORY.md` is the index, `RULES.md` an identity file, a file with a date in its name a journal to distil, and any other a store. */
export function corpusFrom(texts: Texts, scopes: Texts = {}): Corpus {
  const files = Object.entries(texts).map(([path, body]) => {
    const role = { ...roleOf(path), scope: scopes[path] };
    const text = `${body}\n`;
    const document = parseDocument(path, text);
    return { ...role, path, text, document, kinds: kindsOf(path, role, document), distilled: role.role === 'journal' };
  });
  return { files, today: '2031-06-01', linksOf: ({ statement }) => statement.links.map(({ target }) => target) };
}

export function judge(texts: Texts, scopes?: Texts): Promise<Judgement> {
  return builtinAnalyser.judge(corpusFrom(texts, scopes));
}

/** One text in the index and one in a store, each as a bullet unless it brings its own Markdown. */
export function pair(a: string, b: string): Texts {
  const bulleted = (text: string): string => (/^[-#|]/.test(text) ? text : `- ${text}`);
  return { 'MEMORY.md': bulleted(a), 'memory/notes.md': bulleted(b) };
}

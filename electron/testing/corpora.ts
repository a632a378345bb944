import type { Cache } from '../engine/cache';
import { hashOf } from '../engine/fingerprint';
import { builtinAnalyser } from '../engine/judgement/builtin';
import { sourceFileOf } from '../engine/judgement/source-file';
import type { Corpus, FileRole, Judgement } from '../engine/judgement/types';
import { Tree } from '../engine/tree/tree';

type Texts = Record<string, string>;

function roleOf(path: string): FileRole {
  if (path === 'MEMORY.md') return { role: 'index', store: 'index' };
  if (path === 'RULES.md') return { role: 'identity', store: 'identity' };
  return /\d{4}-\d\d-\d\d/.test(path) ? { role: 'journal', store: 'journal' } : { role: 'store', store: 'store' };
}

/** `MEMORY.md` is the index, `RULES.md` an identity file, a file with a date in its name a journal to distil, and any other a store. */
export function corpusFrom(texts: Texts, scopes: Texts = {}, cache?: Cache): Corpus {
  const files = Object.entries(texts).map(([path, body]) => {
    const text = `${body}\n`;
    return { path, size: text.length, content: { text, bytes: Buffer.from(text), hash: hashOf(text) } };
  });
  const tree = Tree.of({ files, unentered: [] }, undefined, cache);
  return {
    files: files.map(({ path }) => {
      const role = { ...roleOf(path), scope: scopes[path] };
      return sourceFileOf(tree, path, role, role.role === 'journal');
    }),
    today: '2031-06-01',
    resolve: (_from, { target }) => target,
    cache: tree.surroundings.cache,
  };
}

export function judge(texts: Texts, scopes?: Texts): Promise<Judgement> {
  return builtinAnalyser.judge(corpusFrom(texts, scopes));
}

/** One text in the index and one in a store, each as a bullet unless it brings its own Markdown. */
export function pair(a: string, b: string): Texts {
  const bulleted = (text: string): string => (/^[-#|]/.test(text) ? text : `- ${text}`);
  return { 'MEMORY.md': bulleted(a), 'memory/notes.md': bulleted(b) };
}

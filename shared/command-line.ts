/** A command's words as one line, for people to read and edit. Quotes group words, and nothing else is special. */

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Undefined while a quote is open. */
export function wordsOf(line: string): string[] | undefined {
  if (line.replace(WORD, '').trim()) return undefined;
  return (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
}

export function lineOf(words: string[]): string {
  const quoted = (word: string): string => (word.includes("'") ? `"${word.replaceAll('"', `"'"'"`)}"` : `'${word}'`);
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : quoted(word))).join(' ');
}

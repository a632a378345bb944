import { isContent, tokenize } from '../../text/tokens';
import { SECTION_WORDS } from '../../text/lexicon';
import type { Section } from './sections';

const LONGEST_READ = 400;
/** A name says more of where a line belongs than a plain word does, and a heading more than a line under it. */
const NAME = 1.5;
const IN_HEADING = 2;

/** A text's words, each with its weight. A single Chinese character says too little, so those count in pairs. */
function wordsOf(text: string): Map<string, number> {
  const read = text.slice(0, LONGEST_READ);
  const tokens = tokenize(read).filter((token) => isContent(token) && !token.value && !token.cue.qualifier);
  const words = new Map<string, number>();
  for (const [index, { norm, name, shape, text: written, end }] of tokens.entries()) {
    const next = tokens[index + 1];
    if (SECTION_WORDS.has(norm)) continue;
    if (shape !== 'character' || written.length > 1) words.set(norm, name || /^\p{Lu}/u.test(written) ? NAME : 1);
    else if (next?.start === end) words.set(written + next.text.charAt(0), 1);
  }
  return words;
}

/** How strongly a text's words point at a section. A word that only this section has counts 1; one that many have, little. */
export function createAffinity(sections: Section[]): (text: string) => (section: Section) => number {
  const holders = new Map<string, Map<Section, number>>();
  const note = (text: string, section: Section, weight: number): void => {
    for (const word of wordsOf(text).keys()) {
      const known = holders.get(word) ?? new Map<Section, number>();
      // Each further mention adds a little, up to what a heading gives.
      holders.set(word, known.set(section, Math.min(IN_HEADING, Math.max(weight, (known.get(section) ?? 0) + 0.25))));
    }
  };
  for (const section of sections) {
    for (const { text } of section.statements) note(text, section, 1);
    note(section.heading.text, section, IN_HEADING);
  }
  return (text) => {
    const words = [...wordsOf(text)];
    return (section) =>
      words.reduce((sum, [word, weight]) => {
        const known = holders.get(word);
        return sum + (known ? (weight * (known.get(section) ?? 0)) / known.size : 0);
      }, 0);
  };
}

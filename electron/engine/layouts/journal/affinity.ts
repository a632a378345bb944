import { TermIndex } from '../../text/term-index';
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

/** How much each of a section's words counts there. */
function strengthsIn({ statements, heading }: Section): Map<string, number> {
  const strengths = new Map<string, number>();
  // Each further mention adds a little, up to what a heading gives.
  for (const word of statements.flatMap(({ text }) => [...wordsOf(text).keys()]))
    strengths.set(word, Math.min(IN_HEADING, Math.max(1, (strengths.get(word) ?? 0) + 0.25)));
  for (const word of wordsOf(heading.text).keys()) strengths.set(word, IN_HEADING);
  return strengths;
}

/** How strongly a text's words point at a section. A word that only this section has counts 1; one that many have, little. */
export function createAffinity(sections: Section[]): (text: string) => (section: Section) => number {
  const strengths = new Map(sections.map((section) => [section, strengthsIn(section)]));
  const index = TermIndex.of(strengths.values(), (words) => words.keys());
  return (text) => {
    const words = [...wordsOf(text)];
    return (section) => {
      const own = strengths.get(section);
      return words.reduce((sum, [word, weight]) => {
        const strength = own?.get(word);
        return sum + (strength ? (weight * strength) / index.holders(word).length : 0);
      }, 0);
    };
  };
}

import type { Reading } from '../claims/readings';
import { phrasesIn } from '../../text/languages/index';
import { termsOf, WORDINGS, type Term } from './terms';

const REASONS = WORDINGS.flatMap(({ reasons }) => phrasesIn(reasons))
  .map((phrase) => (/^\w/.test(phrase) ? String.raw`\b${phrase}\b` : phrase))
  .join('|');
const STRONG_BREAK = String.raw`[;:.] | [—–-] |[；：。（）|]|(?<!\S)\(|\)(?!\w)|(?:, |，)?(?=${REASONS})`;
const BREAKS = { strong: new RegExp(STRONG_BREAK, 'g'), all: new RegExp(`${STRONG_BREAK}|, |，`, 'g') };

export const OPENS_WITH_REASON = new RegExp(`^(?:${REASONS})`);

export interface Clause {
  start: number;
  end: number;
  terms: Term[];
  /** It follows the opening clause. */
  isRemark: boolean;
}

/** The parts of a statement that keep their meaning alone. A negation or a condition may reach across a comma. */
export function clausesOf(reading: Reading): Clause[] {
  const text = reading.entry.statement.text.slice(0, reading.tokens.at(-1)?.end);
  const reaches = reading.tokens.some(({ kind, cue }) => kind === 'negation' || cue.qualifier === 'conditional');
  const breaks = [...text.matchAll(BREAKS[reaches ? 'strong' : 'all'])];
  return [0, ...breaks.map(({ index, 0: sign }) => index + sign.length)]
    .map((start, index) => {
      const end = breaks[index]?.index ?? text.length;
      const terms = termsOf(reading).own.filter(({ token }) => token.start >= start && token.start < end);
      return { start, end, terms, isRemark: index > 0 };
    })
    .filter(({ terms }) => terms.length > 0);
}

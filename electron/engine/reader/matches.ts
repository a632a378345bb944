import { memoized, unique } from '../collections';
import type { Statement } from '../documents/types';
import { rarity, TermIndex } from '../text/term-index';
import { isContent, tokenize } from '../text/tokens';
import type { Page } from '../desk/desk';
import type { Excerpt } from './material';

export interface Match {
  page: Page;
  statement: Statement;
}

/** A word that more statements have says nothing of which one is meant. */
const COMMON = 40;

const termsOf = memoized(({ text, headings }: Statement): string[] =>
  unique(
    [text, headings.at(-1) ?? ''].flatMap((words) =>
      tokenize(words)
        .filter(isContent)
        .map(({ norm }) => norm),
    ),
  ),
);

function statementsOf(excerpts: Excerpt[]): Match[] {
  return excerpts.flatMap(({ page, lines }) => {
    const within = new Set(lines);
    return page.document.statements.filter(({ line }) => within.has(line)).map((statement) => ({ page, statement }));
  });
}

/** The statements of `others` that share rare words with one of `own`, the closest first. */
export function matchesOf(own: Excerpt[], others: Excerpt[]): Match[] {
  const [wanted, offered] = [statementsOf(own), statementsOf(others)];
  const indexOf = (matches: Match[]): TermIndex<Match> => TermIndex.of(matches, ({ statement }) => termsOf(statement));
  const [inWanted, inOffered] = [indexOf(wanted), indexOf(offered)];

  const scoreOf = ({ statement }: Match): number => {
    const shared = new Map<Match, number>();
    for (const term of termsOf(statement)) {
      const holders = inWanted.holders(term);
      if (holders.length === 0 || holders.length > COMMON) continue;
      const weight = rarity(holders.length + inOffered.holders(term).length, wanted.length + offered.length);
      for (const holder of holders) shared.set(holder, (shared.get(holder) ?? 0) + weight);
    }
    // A long line shares words with anything, and takes the room of several.
    return Math.max(0, ...shared.values()) / Math.sqrt(termsOf(statement).length + 4);
  };
  return offered
    .map((match) => ({ match, score: scoreOf(match) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ match }) => match);
}

import { shorten } from '@shared/wording';
import { memoized } from '../collections';
import { kindAt, kindsOf } from '../judgement/kinds';
import { chosenKindIn } from '../contract/ledger';
import type { Desk } from '../desk/desk';
import { factOf, type StaleThing, staleThings } from '../project/stale';

const MOST_FACTS = 30;

const thingsOn = memoized((desk: Desk): StaleThing[] => {
  const kinds = memoized(({ path, file, document }: NonNullable<ReturnType<Desk['page']>>) =>
    kindsOf(path, file, () => document, chosenKindIn(desk.ledger, path)),
  );
  return staleThings(desk.tree, {
    ...desk.situation,
    kindOf: (path, statement = { headings: [] }) => {
      const page = desk.page(path);
      return page ? kindAt(kinds(page), statement) : 'standing';
    },
  });
});

/** For a reader: what history proves about the things that a packet names. Commit messages are not sent. */
export function projectFactsIn(desk: Desk, shown: string): string {
  const facts = thingsOn(desk)
    .flatMap((mentions) => mentions.find(({ name }) => shown.includes(name)) ?? [])
    .slice(0, MOST_FACTS)
    .map((mention) => `- ${shorten(factOf(mention), 300)}\n`);
  return facts.length > 0
    ? `\nThe project’s git history proves the following, which the owner is already told. Use it to judge which lines are outdated:\n${desk.mask(facts.join(''))}`
    : '';
}

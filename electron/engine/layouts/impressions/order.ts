import { replaceSpan } from '../../rules/edits';
import type { Rule } from '../../contract/types';
import { impressionsOf, quoteOf } from './impression';
import { peopleOf } from './people';

/** Lines trade places whole. One that cannot be read stays where it is: the bot may still be writing it. */
export const order: Rule = {
  name: 'order-impressions',
  derived: true,
  *propose(context) {
    for (const person of peopleOf(context.disk)) {
      const impressions = impressionsOf(context, person);
      const moves = impressions
        .toSorted((a, b) => b.weight - a.weight)
        .map((impression, index) => ({ impression, place: impressions[index] ?? impression }))
        .filter(({ impression, place }) => impression !== place);
      const [first] = moves;
      if (!first) continue;
      yield {
        kind: 'index',
        identity: [person.path],
        title: `Put ${person.name}’s impressions in order, heaviest first`,
        reason: 'What matters most is then read first. No line changes.',
        risk: 'safe',
        sources: [quoteOf(context, first.impression)],
        operations: moves.map(({ impression, place }) =>
          replaceSpan(person.path, place.statement, impression.statement.raw),
        ),
        tally: [{ group: person.path, action: 'ordered', count: 1 }],
      };
    }
  },
};

import { count, shorten } from '@shared/wording';
import { setMembers } from '../../documents/records';
import { replaceSpan } from '../../rules/edits';
import type { Rule, Situation } from '../../contract/types';
import { authorsOf, DECAY_STEPS, type Impression, impressionsOf, quoteOf, weightSource } from './impression';
import { peopleOf } from './people';
import { FIRST_DECAY, FLOOR_WEIGHT, SECOND_DECAY } from './thresholds';

export const decay: Rule = {
  name: 'decay-impressions',
  *propose(context) {
    for (const person of peopleOf(context.disk)) {
      for (const impression of impressionsOf(context, person)) {
        const loss = lossOf(impression, context);
        if (loss <= 0) continue;
        const { statement, weight, steps, age, day } = impression;
        const lighter = Number((weight - loss).toFixed(2));
        const line = setMembers(statement.raw, [
          ['weight', weightSource(impression, lighter)],
          [DECAY_STEPS, String(steps + loss)],
        ]);
        yield {
          kind: 'decay',
          identity: [person.path, statement.key, line],
          title: `Fade ${person.name}’s “${shorten(statement.text)}” from ${weight} to ${lighter}`,
          reason: `It was last seen ${count(age, 'day')} ago, on ${day}. The line records the loss, so it is never taken twice.`,
          risk: 'safe',
          sources: [quoteOf(context, impression)],
          operations: [replaceSpan(person.path, statement, line)],
          requires: authorsOf(context.tree, person.path, statement),
          tally: [{ group: person.path, action: 'decayed', count: 1 }],
        };
      }
    }
  },
};

function lossOf({ age, weight, steps, isPinned }: Impression, situation: Situation): number {
  const due = Number(age > situation.threshold(FIRST_DECAY)) + Number(age >= situation.threshold(SECOND_DECAY));
  return isPinned ? 0 : Math.min(due - steps, Math.floor(weight - situation.threshold(FLOOR_WEIGHT)));
}

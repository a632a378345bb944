import { shorten } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { fieldName } from '../../documents/fields';
import { membersOf, setMembers, withTally, wordingOf } from '../../documents/records';
import { removeStatement, replaceSpan } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import { DECAY_STEPS, type Impression, impressionsOf, newestFirst, quoteOf, weightSource } from './impression';
import { type Cluster, createClusterer } from './likeness';
import { peopleOf } from './people';
import { rememberFile } from './relationship';
import { isBoundary } from './sections';
import { TOP_WEIGHT } from './thresholds';

export const merge: Rule = {
  name: 'merge-impressions',
  *propose(context) {
    const clustersOf = createClusterer(context);
    for (const person of peopleOf(context.disk)) {
      const free = impressionsOf(context, person).filter(
        ({ isPinned, statement }) => !isPinned && !context.holdsSecret(statement.text),
      );
      for (const cluster of clustersOf(free)) yield pattern(cluster, context);
    }
  },
};

function pattern({ fullest, members }: Cluster, context: RuleContext): Draft {
  const { person, statement } = fullest;
  const byAge = members.toSorted(newestFirst);
  const [newest = fullest, ...older] = byAge;
  const byWeight = byAge.toSorted((a, b) => b.weight - a.weight);
  const [heaviest = fullest] = byWeight;
  const seen = members.reduce((sum, each) => sum + each.seen, 0);
  // Only the bonus that earlier merges have not given yet, so that merging in steps weighs the same as merging once.
  const bonus = Math.floor(Math.log2(seen)) - Math.floor(Math.log2(heaviest.seen));
  const weight = Math.max(heaviest.weight, Math.min(heaviest.weight + bonus, context.threshold(TOP_WEIGHT)));

  const values = keysMissingFrom(newest, older);
  const what = withTally(
    context.reword({
      task: 'pattern',
      sources: members.map((each) => wordingOf(each.statement.record ?? {}).words),
      extractive: wordingOf(statement.record ?? {}).words,
    }),
    seen,
  );
  values.set(wordingOf(newest.statement.record ?? {}).key, JSON.stringify(what));
  values.set('weight', weightSource(newest, weight));
  const { contextType } = byWeight.find(isBoundary) ?? heaviest;
  if (contextType && contextType !== newest.contextType) values.set('context_type', JSON.stringify(contextType));

  return {
    kind: 'merge',
    identity: [person.path, ...byAge.map((each) => each.statement.raw)],
    title: `Merge ${members.length} impressions of ${person.name}: “${shorten(statement.text)}”`,
    reason:
      `This was seen ${seen} times, most recently on ${newest.day}. One line now states the pattern, ` +
      `at weight ${weight}${weight > heaviest.weight ? ` where the heaviest had ${heaviest.weight}` : ''}.`,
    risk: members.every((each) => each.statement.text === statement.text) ? 'safe' : 'review',
    sources: byAge.toReversed().map((each) => quoteOf(context, each)),
    operations: [
      replaceSpan(person.path, newest.statement, setMembers(newest.statement.raw, values)),
      ...older.map((each) => removeStatement(context.tree, person.path, each.statement)),
    ],
    remember: rememberFile(context, person),
    tally: [{ group: person.path, action: 'merged', count: members.length }],
  };
}

/** What only the older lines know, with the JSON as it was written. */
function keysMissingFrom(newest: Impression, older: Impression[]): Map<string, string> {
  const known = new Set([...membersOf(newest.statement.raw).keys(), fieldName(DECAY_STEPS)]);
  const missing = new Map<string, string>();
  for (const { statement } of older) {
    for (const [name, { key, source }] of membersOf(statement.raw)) {
      if (!known.has(name)) missing.set(key, source);
      known.add(name);
    }
  }
  return missing;
}

import { isContent } from '../claims/claims';
import { perStatement } from '../claims/memo';
import type { Reading } from '../claims/readings';
import { shareSubject, underOwnSubjects } from '../claims/subjects';
import { totalWeight } from '../../text/tokens';
import type { Entry } from '../types';

const NUMBERED = /\d[.)]\s+$/;

/** A link that opens a line or fills a row's first cell, with or without a hook. */
function isNavigation({ statement }: Entry): boolean {
  const [link] = statement.links.filter(({ target }) => !/^\w+:\/\//.test(target));
  if (!link) return false;
  const before = statement.raw.slice(0, link.whole.start - statement.start);
  const after = statement.raw.slice(link.whole.end - statement.start);
  return !/\p{L}/u.test(before) || (before.length <= 40 && !/\p{L}/u.test(after));
}

/** Whether a statement could be merged at all. Any level of analysis asks this first. */
export const isMergeable = perStatement(({ entry, tokens }): boolean => {
  const { file, statement } = entry;
  if (file.role !== 'index' && file.role !== 'store') return false;
  if (statement.hasChildren || statement.kind === 'description' || statement.speaker || /[:：]$/.test(statement.text))
    return false;
  return !isNavigation(entry) && totalWeight(tokens.filter(isContent)) >= 2;
});

/** Whether two mergeable statements that say the same may stand for each other, given where they are. */
export function mayMerge(a: Reading, b: Reading): boolean {
  const [x, y] = [a.entry, b.entry];
  if (x.file.scope !== y.file.scope || x.statement.checked !== y.statement.checked) return false;
  if (a.context !== b.context) {
    // A step belongs to its procedure, a tick to its checklist, an event to its day, and a rule to its condition.
    const isStep = ({ file, statement }: Entry): boolean =>
      NUMBERED.test(file.text.slice(statement.extent.start, statement.start));
    if ((isStep(x) && isStep(y)) || x.statement.checked !== undefined) return false;
    if (a.context.denies !== b.context.denies || a.context.status?.cue.state !== b.context.status?.cue.state)
      return false;
    if (a.context.qualifiers.size + b.context.qualifiers.size > 0) return false;
    if (
      [a, b].every(({ context }) => context.labels.some((label) => label.dated)) &&
      (a.qualifiers.has('episode') || a.claims.some(({ values, state }) => values.length > 0 || state))
    )
      return false;
  }
  const targets = ({ statement }: Entry): string[] =>
    statement.links.map(({ target }) => target.split('/').at(-1) ?? '');
  if (targets(x).join() !== targets(y).join()) return false;
  const key =
    a.claims[0]?.answersKey && b.claims[0]?.answersKey && totalWeight(b.tokens.filter(isContent)) < 6
      ? b.claims[0].key
      : null;
  if (key && underOwnSubjects(a, b)) return false;
  return shareSubject(a, b, key ?? b.tokens.filter(isContent), key !== null);
}

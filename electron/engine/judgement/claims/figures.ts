import { MEASURED, NUMBERED } from '../../text/lexicon';
import { isContent, isDate, isPastForm, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';
import type { Clause } from './clauses';

const JOINERS = /^(?:[-–~/,、x×]|to|and|or|at|of|de|到|和)$/;
const PART_OF_DAY = /^(?:morning|afternoon|evening|night)s?$/i;
const OPEN_ENDED = /^(?:supports?|accepts?|allows|支持)$/i;
const BOUND = /^(?:at |limit|under|below|[<>≤≥]|至少|最多)/;

/** Values that stand together are one: a range, a date, a telephone number, "Friday afternoon". */
function runsIn(body: Token[]): Token[][] {
  const runs: Token[][] = [];
  let end = -Infinity;
  body.forEach((token, index) => {
    const extendsDay = end === index - 1 && PART_OF_DAY.test(token.text);
    if (token.kind !== 'value' && !extendsDay) return;
    const isJoined = end === index - 1 || (end === index - 2 && JOINERS.test(body[index - 1]?.norm ?? ''));
    if (isJoined) runs.at(-1)?.push(...body.slice(end + 1, index + 1));
    else runs.push([token]);
    end = index;
  });
  return runs;
}

/** The "2" of "step 2" and of "gas kiln 2 fires at noon" says which one is meant. */
function isIdentifier(before: Token[], after: Token[]): boolean {
  const previous = before.findLast(({ text }) => !/^[-.]$/.test(text));
  if (previous && NUMBERED.has(previous.norm)) return true;
  if (previous?.kind !== 'word' || previous.text.endsWith('s')) return false;
  const [next, then] = after;
  const isVerb = next?.text.endsWith('s') === true && then !== undefined && then.kind !== 'word';
  const hasVerb = before.some(({ kind }) => kind === 'copula');
  return !hasVerb && (isVerb || after.some(({ kind, cue }) => kind === 'copula' || cue.state));
}

/** Test counts and the like are true of their day only. A limit on them is a rule. */
function isMeasurement({ key, body }: Clause, before: Token[], after: Token[]): boolean {
  if ([...key, ...body].some(({ norm }) => BOUND.test(norm))) return false;
  const beside = [before.findLast(isContent) ?? key.findLast(isContent), ...after.filter(isContent).slice(0, 2)];
  return beside.some((token) => token && MEASURED.has(token.norm));
}

/** The runs of a clause that can be the value of what comes before them. */
export function figuresIn(clause: Clause): Token[][] {
  const { key, body, lead } = clause;
  // "Supports version 2" or "allows port 80" does not exclude another value.
  if (key.length === 0 && body.some(({ text }) => OPEN_ENDED.test(text))) return [];
  return runsIn(body).filter((run) => {
    const start = body.findIndex((token) => token === run[0]);
    const [before, after] = [body.slice(0, start), body.slice(start + run.length)];
    const subject = totalWeight([...lead, ...before].filter(isContent));
    const hasVerb = before.some(({ kind }) => kind === 'copula');
    // "Launch on 9 May"
    const isScheduled = before.at(-1)?.kind === 'relation' && run.some(isDate) && !before.some(isPastForm);
    const hasSubject = key.length > 0 || subject >= 1.5 || (subject > 0 && (hasVerb || isScheduled));
    const isCount = run.every(
      ({ value }) => !value || value.dimension === 'number' || value.dimension === 'percentage',
    );
    return hasSubject && !(isCount && (isIdentifier(before, after) || isMeasurement(clause, before, after)));
  });
}

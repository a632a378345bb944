import { parseNumber } from '@shared/numbers';
import type { Quote } from '@shared/plan';
import { dayIn, daysBetween, parseDay } from '../../documents/dates';
import { valueIn, wordingOf } from '../../documents/records';
import type { Day, Statement } from '../../documents/types';
import { contradictedIn } from '../../judgement/types';
import type { Check, RuleContext } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { peopleOf, type Person } from './people';

export const DECAY_STEPS = 'decay_steps';

/** A line whose words, date and weight can all be read. No rule touches any other. */
export interface Impression {
  person: Person;
  statement: Statement;
  day: Day;
  /** In days. */
  age: number;
  /** Orders the impressions of one day. */
  instant: number;
  weight: number;
  /** The points that decay has taken. */
  steps: number;
  /** More than once makes it a pattern. */
  seen: number;
  contextType: string;
  isPinned: boolean;
}

export function impressionsOf(context: RuleContext, person: Person): Impression[] {
  return context.tree
    .document(person.path)
    .statements.map((statement) => read(context, person, statement))
    .filter((each) => typeof each !== 'string');
}

export const unreadableLines: Check = function* (context) {
  const { disk } = context;
  for (const person of peopleOf(disk)) {
    for (const statement of disk.document(person.path).statements) {
      const fault = read(context, person, statement);
      if (typeof fault !== 'string') continue;
      const message = `${fault} The line is kept as it is until that is mended.`;
      yield { kind: 'malformed', path: person.path, line: statement.line, message };
    }
  }
};

/** The impression, or what is wrong with the line. */
function read(context: RuleContext, person: Person, statement: Statement): Impression | string {
  const { record = {} } = statement;
  const when = timestampOf(valueIn(record, 'when'));
  const day = when instanceof Date ? dayIn(when, context) : parseDay(when, context);
  const weight = parseNumber(valueIn(record, 'weight'));
  const steps = parseNumber(valueIn(record, DECAY_STEPS) ?? 0);
  if (!statement.text) return '“what” is missing or empty.';
  if (!day) return '“when” is missing, or is no date with a certain order of day and month.';
  if (weight === undefined) return '“weight” is missing or is no number.';
  if (steps === undefined || steps < 0) return `“${DECAY_STEPS}” is no count.`;
  const contextType = valueIn(record, 'context_type');
  return {
    ...{ person, statement, day, weight, steps },
    age: daysBetween(day, context.today),
    instant: new Date(when).getTime() || Date.parse(day),
    seen: wordingOf(record).seen,
    contextType: typeof contextType === 'string' ? contextType : '',
    isPinned: /^(?:true|yes|1)$/i.test(String(valueIn(record, 'pinned'))) || context.isPinned(person.path, statement),
  };
}

/** Unix time comes in seconds or milliseconds. */
function timestampOf(value: unknown): Date | string {
  const text = String(value);
  if (/^\d{13}$/.test(text)) return new Date(Number(text));
  return /^\d{10}(?:\.\d+)?$/.test(text) ? new Date(Number(text) * 1000) : text;
}

export function newestFirst(a: Impression, b: Impression): number {
  return a.age - b.age || b.instant - a.instant || b.statement.start - a.statement.start;
}

export function writtenWeight({ weight, steps }: Impression): number {
  return weight + steps;
}

/** A new weight as JSON, in quotes if the line's own is. */
export function weightSource({ statement }: Impression, weight: number): string {
  const rounded = Number(weight.toFixed(2));
  return typeof valueIn(statement.record ?? {}, 'weight') === 'string' ? `"${rounded}"` : String(rounded);
}

/** Names an impression whatever its weight and place have become. */
export function identityOf({ person, statement, day, seen }: Impression): string[] {
  return [person.path, statement.key, day, String(seen)];
}

export function quoteOf({ tree }: RuleContext, { person, statement }: Impression): Quote {
  return tree.quote(person.path, statement);
}

/** The statements on either side of a contradiction that nobody has settled, even a doubtful one. */
export function contestedIn({ unsettled, tree }: RuleContext): Set<Statement> {
  const entries = contradictedIn(unsettled);
  return new Set(entries.flatMap((entry) => tree.follow(entry)?.statement ?? []));
}

/** The proposals of this plan that wrote a statement. */
export function authorsOf(tree: Tree, path: string, { start }: Statement): string[] {
  const authors: string[] = [];
  let offset = start;
  for (const revision of tree.files.get(path)?.revisions.toReversed() ?? []) {
    const author = revision.authorAt(offset);
    if (author) authors.push(author);
    offset = revision.backward(offset);
  }
  return authors;
}

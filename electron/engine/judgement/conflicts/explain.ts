import type { Side } from '@shared/plan';
import type { Dating } from '../dating';
import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import { PARTING } from '../../text/lexicon';
import type { Clash } from './compare';
import type { Difference } from './frames';

/** The words of a statement from the first of some tokens to the last. */
function passage({ entry }: Reading, tokens: Token[]): string {
  return entry.statement.text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

export function differingParts(reading: Reading, differing: Token[], kind: Difference['kind']): string[] {
  if (kind === 'state' && reading.entry.statement.checked !== undefined) return [];
  // A heading's status and a column's header are no part of the text.
  const tokens = differing.filter((token) => reading.tokens.includes(token));
  if (tokens.length === 0) return [];
  const apart = kind === 'value' && !tokens.some(({ value }) => value?.dimension === 'month');
  return apart ? tokens.map((token) => token.text) : [passage(reading, tokens)];
}

function quoted(reading: Reading, tokens: Token[], kind: Difference['kind']): string {
  if (tokens[0] === reading.context.status) return `“${tokens[0].text}”, by its heading,`;
  const parts = differingParts(reading, tokens, kind).map((part) => `“${part}”`);
  if (parts.length > 0) return parts.join(' and ');
  if (kind !== 'state') return `“${tokens.map(({ text }) => text).join(' ')}”`;
  return reading.entry.statement.checked ? 'ticked off' : 'not ticked off';
}

/** The key or the column under which a statement gives some words. */
function attributeOf(reading: Reading, [first]: Token[]): string | undefined {
  const { table, text } = reading.entry.statement;
  const claim = reading.claims.find(({ body }) => first && body.includes(first));
  if (!first || !claim?.answersKey) return undefined;
  if (!table) return passage(reading, claim.key);
  return table.cells.length > 2 ? table.header[text.slice(0, first.start).split(' | ').length - 1] : table.cells[0];
}

function isEnding(tokens: Token[]): boolean {
  return tokens.some(({ kind, cue, text }) => kind === 'negation' || cue.state !== undefined || PARTING.test(text));
}

export function natureOf({ a, b, difference }: Clash): string {
  const { kind } = difference;
  const [inA, inB] = [quoted(a, difference.a, kind), quoted(b, difference.b, kind)];
  if (kind === 'polarity') return `One states it, and the other denies it with ${difference.a.length > 0 ? inA : inB}.`;
  if (kind === 'lifted') return 'One sets a rule, and the other says that it no longer holds.';
  if (kind === 'removed') {
    const [thing, end] = isEnding(difference.a) ? [inB, inA] : [inA, inB];
    return `One still counts on ${thing}, and the other says that this has ended (${end}).`;
  }
  const attribute = attributeOf(a, difference.a) ?? attributeOf(b, difference.b);
  if (attribute && kind !== 'state') return `“${attribute}” is ${inA} in one and ${inB} in the other.`;
  if (kind !== 'state' && kind !== 'value') return `One says ${inA} where the other says ${inB}.`;
  const dimension = difference.a[0]?.value?.dimension.replace(/ in .*/, '').replace(/.*month$/, 'date');
  return `The ${kind === 'state' ? 'status' : dimension} is ${inA} in one and ${inB} in the other.`;
}

export interface Recommendation {
  recommended: Side | null;
  why: string;
}

export function recommend({ a, b, difference }: Clash, datingA: Dating | null, datingB: Dating | null): Recommendation {
  const sides = [
    {
      side: 'a',
      own: a,
      other: b,
      dating: datingA,
      otherDating: datingB,
      value: difference.a,
      otherValue: difference.b,
    },
    {
      side: 'b',
      own: b,
      other: a,
      dating: datingB,
      otherDating: datingA,
      value: difference.b,
      otherValue: difference.a,
    },
  ] as const;
  const reasons: ((view: (typeof sides)[number]) => string | false)[] = [
    ({ own }) =>
      own.context.file.role === 'identity' && `${own.context.file.path} sets the rules, and only you change it.`,
    ({ own, otherValue }) =>
      own.claims.some(({ former }) => former.some((old) => otherValue.some(({ norm }) => norm === old.norm))) &&
      'It gives the other’s value as the old one.',
    ({ own, other }) =>
      own.context.file === other.context.file &&
      other.entry.statement.kind === 'description' &&
      'A description tends to stay as it was when its file is updated.',
    ({ own, dating, otherDating }) =>
      !own.longTerm &&
      !otherDating?.reliable &&
      `It is the journal’s latest word on this${dating ? `, from ${dating.day}` : ''}, and nothing shows the other to be newer.`,
    ({ dating, otherDating }) =>
      !!dating &&
      !!otherDating &&
      dating.day > otherDating.day &&
      `It is newer: ${dating.day} against ${otherDating.day}.`,
    ({ own }) => own.claims.some(({ qualifiers }) => qualifiers.has('change')) && 'It is worded as a change.',
    ({ own }) => own.context.updates && 'It stands under a heading that announces changes.',
    ({ value }) =>
      difference.kind === 'removed' &&
      isEnding(value) &&
      'The news that something has ended is usually the later word.',
    ({ otherValue }) =>
      difference.kind === 'state' &&
      otherValue.some(({ cue }) => cue.state === 'open') &&
      'Work is open before it is over, so this is probably the later word.',
    ({ dating, otherDating }) =>
      !!dating?.reliable && !otherDating && `It is dated ${dating.day}, and the other has no date.`,
    ({ own, other }) =>
      own.context.file.role === 'store' &&
      other.context.file.role === 'index' &&
      'The index only summarises, and this is the detailed record.',
  ];
  for (const reason of reasons) {
    const [forA, forB] = sides.map(reason);
    if (forA && !forB) return { recommended: 'a', why: forA };
    if (forB && !forA) return { recommended: 'b', why: forB };
  }
  return { recommended: null, why: 'Nothing shows which of them is newer.' };
}

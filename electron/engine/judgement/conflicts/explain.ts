import type { Side } from '@shared/plan';
import type { Dating } from '../claims/dating';
import type { Reading } from '../claims/readings';
import type { Token } from '../claims/tokens';
import type { Clash } from './compare';

/** The words of a statement from the first of some tokens to the last. */
function passage({ entry }: Reading, tokens: Token[]): string {
  return entry.statement.text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

export function differingParts(reading: Reading, tokens: Token[], kind: Clash['difference']['kind']): string[] {
  const outsideText = reading.entry.statement.checked !== undefined || tokens[0] === reading.context.status;
  if (kind === 'state' && outsideText) return [];
  return kind !== 'value' && tokens.length > 0 ? [passage(reading, tokens)] : tokens.map((token) => token.text);
}

export function natureOf({ a, b, difference, key }: Clash): string {
  const quoted = (reading: Reading, tokens: Token[]): string => {
    if (tokens[0] === reading.context.status) return `“${tokens[0].text}”, by its heading,`;
    const { checked } = reading.entry.statement;
    const parts = differingParts(reading, tokens, difference.kind);
    return parts.length > 0
      ? parts.map((part) => `“${part}”`).join(' and ')
      : checked
        ? 'ticked off'
        : 'not ticked off';
  };
  const [inA, inB] = [quoted(a, difference.a), quoted(b, difference.b)];
  if (difference.kind === 'polarity')
    return `One states it, and the other denies it with ${difference.a.length > 0 ? inA : inB}.`;
  const dimension = difference.a[0]?.value?.dimension.replace(/ in .*/, '');
  const what = difference.kind === 'state' ? 'status' : difference.kind === 'value' ? dimension : 'value';
  return `${key.length > 0 ? `“${passage(a, key)}”` : `The ${what}`} is ${inA} in one and ${inB} in the other.`;
}

export interface Recommendation {
  recommended: Side | null;
  why: string;
}

export function recommend({ a, b, difference }: Clash, datingA: Dating | null, datingB: Dating | null): Recommendation {
  const sides = [
    { side: 'a', own: a, other: b, dating: datingA, otherDating: datingB, otherValue: difference.b },
    { side: 'b', own: b, other: a, dating: datingB, otherDating: datingA, otherValue: difference.a },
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
    ({ own }) => own.qualifiers.has('change') && 'It is worded as a change.',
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

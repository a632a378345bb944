import { type ContradictionSide, type Finding, sidesOf } from '@shared/plan';
import { count, escapeMarkdown, shorten } from '@shared/wording';
import type { ReportInput } from '../contract/types';

const MOST_LISTED = 15;

/** Bullets that stay text. The end of a long list is only counted. */
export function bulletsOf(items: string[]): string[] {
  const rest = items.length - MOST_LISTED;
  const shown = rest > 1 ? [...items.slice(0, MOST_LISTED), `and ${count(rest, 'more', 'more')}`] : items;
  return shown.map((item) => `- ${escapeMarkdown(item)}`);
}

export function unsettledIn({ contradictions }: ReportInput): ReportInput['contradictions'] {
  return contradictions.filter(({ state }) => state === 'open' || state === 'deferred');
}

export function toSettle(input: ReportInput): string[] {
  const side = ({ text, path, line }: ContradictionSide): string =>
    `“${shorten(text, 120)}” (${input.tree.shownPath(path)}:${line})`;
  return bulletsOf(unsettledIn(input).map((row) => `To settle: ${sidesOf(row).map(side).join(' against ')}`));
}

/** The proposals that were not written, and then the findings. */
export function leftOver({ left, tree }: ReportInput, findings: Finding[]): string[] {
  return [
    ...bulletsOf(left.map(({ title, why }) => `${title}: ${why}`)),
    ...bulletsOf(findings.map(({ path, line, message }) => `${tree.shownPath(path)}:${line}: ${message}`)),
  ];
}

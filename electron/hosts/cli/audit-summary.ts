import type { AgentLine, Choice, Comparison, Disagreement } from '@shared/across';
import type { RootAudit, RootCounts } from '@shared/audit';
import { lineOf } from '@shared/command-line';
import type { RootListing } from '@shared/review';
import { count, NOTHING_FOUND, shorten } from '@shared/wording';

function indented(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`), ''].join('\n');
}

function countLines(root: string, counts: RootCounts): string[] {
  const { budget, contradictions, proposals, findings, findingsByKind } = counts;
  const kinds = Object.entries(findingsByKind).map(([kind, amount]) => `${amount} ${kind}`);
  const number = (value: number): string => value.toLocaleString('en-US');
  const over = budget && budget.before > budget.limit ? ', over its limit' : '';
  const size = budget ? [`Index: ${number(budget.before)} of ${number(budget.limit)} ${budget.unit}${over}`] : [];
  if (contradictions + proposals + findings === 0) return [...size, `${NOTHING_FOUND}.`];
  return [
    ...size,
    `${count(contradictions, 'contradiction')}, ${count(proposals, 'proposal')}`,
    ...(findings > 0 ? [`${count(findings, 'finding')}: ${kinds.join(', ')}`] : []),
    `Next: ${lineOf(['winnow', 'plan', root])}`,
  ];
}

export function describeRoot(audit: RootAudit): string {
  const { root, title } = audit;
  return `${indented(`${title}  (${root})`, 'problem' in audit ? [`Halted. ${audit.problem}`] : countLines(root, audit))}\n`;
}

export function placeOf({ agent, shownPath, line }: AgentLine): string {
  return `${agent}, ${shownPath}:${line}`;
}

function choiceLines({ says, recommended, corrections }: Choice, index: number, lines: AgentLine[]): string[] {
  const effects = lines.flatMap(({ id, role, shownPath }) => {
    const after = corrections[id];
    if (after === undefined) return [];
    const made = after ? `becomes: ${shorten(after, 110)}` : 'is removed';
    const effect = after === null ? `needs your wording (--wording ${id}=TEXT)` : made;
    return `    line ${id}${role === 'instructions' ? `, with --instructions ${shownPath},` : ''} ${effect}`;
  });
  return [`--keep ${index + 1}  ${shorten(says, 110)}${recommended ? '  (recommended)' : ''}`, ...effects];
}

export function describeDisagreement({ id, why, foundBy, sure, lines, choices }: Disagreement): string {
  const origin = foundBy === 'reader' ? `  [reader${sure ? '' : ', arguable'}]` : sure ? '' : '  [possible]';
  return indented(`${id}  ${why}${origin}`, [
    ...lines.map((line) => `line ${line.id}  ${shorten(line.text, 110)}  (${placeOf(line)})`),
    ...choices.flatMap((choice, index) => choiceLines(choice, index, lines)),
  ]);
}

export function describeComparison({ disagreements }: Comparison, among?: RootListing[]): string {
  const settle = lineOf(['winnow', 'settle', 'ID', ...(among ?? []).map(({ root }) => root)]);
  if (disagreements.length === 0)
    return 'No disagreement between the agents was found. A reader finds more than the rules: winnow audit --read\n';
  return [
    `Where they disagree: ${count(disagreements.length, 'fact')}\n`,
    ...disagreements.map(describeDisagreement),
    `Nothing was written. Next: ${settle} --keep N --diff, then the same without --diff\n`,
  ].join('\n');
}

import type { AgentLine, Choice, Corrections } from '@shared/across';

export interface Rewording {
  line: AgentLine;
  /** Empty removes the line. Where no wording is offered, it starts as the line itself. */
  text: string;
  isTicked: boolean;
}

/** The person's own answer may reword any line that can change. */
export function ownChoice(lines: AgentLine[]): Choice {
  const corrections = Object.fromEntries(lines.map(({ id }) => [id, null]));
  return { says: 'Something else, in my own words', lines: [], corrections, recommended: false };
}

export function rewordingsOf({ corrections }: Choice, lines: AgentLine[]): Rewording[] {
  return lines
    .filter(({ id, role }) => id in corrections && role !== 'fixed')
    .map((line) => ({ line, text: corrections[line.id] ?? line.text, isTicked: line.role === 'memory' }));
}

export function correctionsOf(rewordings: Rewording[]): Corrections {
  const written = rewordings.filter(({ line, text, isTicked }) => isTicked && text !== line.text);
  return Object.fromEntries(written.map(({ line, text }) => [line.id, text.trim() ? text : '']));
}

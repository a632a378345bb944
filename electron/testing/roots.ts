import type { Contradiction, Plan, Proposal } from '@shared/plan';
import { Scratch } from './scratch';

// Small roots on real disk, for tests of what the rules make of memory.

type Texts = Record<string, string>;

export const JOURNAL = 'memory/2026-12-22.md';

export function journalRoot(memory: string, more: Texts = {}): Scratch {
  return new Scratch({
    'MEMORY.md': memory,
    'AGENTS.md': '# Agents\n',
    'memory/2026-12-01.md': '# 2026-12-01\n',
    ...more,
  });
}

export function bullets(...lines: string[]): string {
  return `# Memory\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
}

/** An index root with a listed note for each name. A body may bring its own front matter. */
export function topicsRoot(bodies: Texts): Scratch {
  const titleOf = (name: string): string => name.replaceAll('_', ' ');
  const notes = Object.entries(bodies).map(([name, body]): [string, string] => [
    `${name}.md`,
    body.startsWith('---') ? `${body}\n` : `---\nname: ${titleOf(name)}\ntype: project\n---\n\n${body}\n`,
  ]);
  const index = Object.keys(bodies).map((name) => `- [${titleOf(name)}](${name}.md)\n`);
  return new Scratch({ 'MEMORY.md': index.join(''), ...Object.fromEntries(notes) });
}

export function likelyIn({ contradictions }: Plan): Contradiction[] {
  return contradictions.filter(({ confidence }) => confidence === 'likely');
}

export function proposalsOf({ proposals }: Plan, kind: Proposal['kind']): Proposal[] {
  return proposals.filter((proposal) => proposal.kind === kind);
}

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const SYLLABLES = 'ba ce di fo gu ha ke li mo nu pa re si to vu za'.split(' ');
const PER_TOPIC = 100;

/** Writes a tiered root of made-up statements, the same each time. Each topic has its own words. */
export function writeLargeRoot(root: string, statements: number): string {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const word = (): string => Array.from({ length: 4 }, () => SYLLABLES[below(SYLLABLES.length)]).join('');
  const folder = path.join(root, 'memory', 'semantic');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(root, 'MEMORY.md'), '# Memory\n');
  for (let topic = 0; topic < statements / PER_TOPIC; topic++) {
    const words = Array.from({ length: 40 }, word);
    const names = words.slice(0, 12).map((name) => name.charAt(0).toUpperCase() + name.slice(1));
    const pick = (from: string[]): string => from[below(from.length)] ?? '';
    const lines = Array.from(
      { length: PER_TOPIC },
      () =>
        `- The ${pick(words)} of ${pick(names)} needs ${pick(words)} and ${word()} for the ${pick(words)} ${word()}.`,
    );
    writeFileSync(path.join(folder, `topic-${topic}.md`), `# ${pick(names)}\n\n${lines.join('\n')}\n`);
  }
  return root;
}

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { diceOf, phrasesOf } from './phrases';

export const BENCH_NOW = '2026-12-20T12:00:00Z';
const PER_FILE = 75;
const REPEATED = 0.15;
/** Published roots are mostly journals. */
const TOPIC_SHARE = 0.25;
const DAY_MS = 86_400_000;

/** Writes an OpenClaw workspace of about so many statements, the same for one seed. */
export function writeRealisticRoot(root: string, statements: number, seed = 1): string {
  const dice = diceOf(seed);
  const { word, name, sentence } = phrasesOf(dice);
  const said: string[] = [];
  const line = (): string => {
    if (said.length > 0 && dice.roll() < REPEATED) return dice.pick(said);
    said.push(sentence());
    return said.at(-1) ?? '';
  };
  const five = (make: () => string, between = '\n'): string => Array.from({ length: 5 }, make).join(between);
  const bullets = (): string => five(() => `- ${line()}`);
  const shapes = [
    bullets,
    bullets,
    bullets,
    () => five(() => `- **${name()}:** ${word()} ${dice.below(9000)}`),
    () => five(() => `- [${dice.pick(['x', ' '])}] ${line()}`),
    () => `- ${name()} ${word()}\n${five(() => `  - ${line()}`).replace(/\n.*$/, '')}`,
    () => `| Item | Notes |\n| --- | --- |\n${five(() => `| ${name()} | ${word()} ${word()} ${dice.below(90)} |`)}`,
    () => five(line, '\n\n'),
    () => `${bullets()}\n\n\`\`\`sh\n# ${word()}\n${word()} --${word()}\n\`\`\`\n\nHEARTBEAT_OK`,
  ];
  const write = (file: string, title: string, size: number): void => {
    const sections = Array.from({ length: size / 5 }, () => `## ${name()} ${word()}\n\n${dice.pick(shapes)()}\n`);
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), `# ${title}\n\n${sections.join('\n')}`);
  };

  write('MEMORY.md', 'Memory', 2 * PER_FILE);
  write('USER.md', 'User', 25);
  write('AGENTS.md', 'Agents', 50);
  for (let file = 0, journals = 0; file < statements / PER_FILE - 3; file++) {
    if (dice.roll() < TOPIC_SHARE) {
      write(`memory/${word()}-${word()}.md`, name(), PER_FILE);
      continue;
    }
    const day = new Date(Date.parse(BENCH_NOW) - Math.floor(journals++ / 2) * DAY_MS).toISOString().slice(0, 10);
    write(`memory/${day}${journals % 2 ? '' : `-${word()}`}.md`, day, PER_FILE);
  }
  return root;
}

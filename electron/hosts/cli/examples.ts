import type { Command } from 'commander';

const ROOT = '~/agents/pip';

/** Keyed by the words after `winnow`. A command that is not listed brings examples of its own. */
const EXAMPLES: Record<string, string[]> = {
  '': [
    'audit',
    `plan ${ROOT} --out plan.json`,
    'diff plan.json --approve all --defer all',
    'apply plan.json --approve safe',
    `undo ${ROOT}`,
  ],
  audit: [
    'audit',
    'audit --read --share all',
    "audit --tell 'I moved to Lisbon' --share all",
    `audit --export packets --share ${ROOT},~/agents/ada`,
    'audit --submit answer.json',
  ],
  search: ['search Heroku', `search 'day rate' ${ROOT} --json`],
  settle: [
    'settle 3f9c1b7e02ad --keep 1 --diff',
    'settle 3f9c1b7e02ad --keep 1 --instructions ~/.claude/CLAUDE.md',
    'settle 3f9c1b7e02ad --dismiss',
  ],
  plan: [`plan ${ROOT}`, `plan ${ROOT} --out plan.json`, `plan ${ROOT} --json --analysis builtin`],
  read: [
    `read ${ROOT} --dry-run`,
    `read ${ROOT} --tell 'I moved to Lisbon'`,
    `read ${ROOT} --export packets`,
    `read ${ROOT} --submit answer.json`,
  ],
  dream: [`dream ${ROOT}`, `dream ${ROOT} --seed 7 --out dream.json`],
  apply: [
    'apply plan.json --approve safe',
    'apply plan.json --approve all --resolve 3f9c1b7e02ad=b --commit',
    "apply plan.json --resolve 3f9c1b7e02ad=b --wording '3f9c1b7e02ad=Backups run at 03:00.'",
  ],
  diff: ['diff plan.json --approve all --defer all', 'diff plan.json --approve safe --format apply-patch'],
  undo: [`undo ${ROOT}`, `undo ${ROOT} --only 3f9c1b7e02ad`],
  history: [`history ${ROOT}`],
  lost: [`lost ${ROOT}`],
  restore: [
    `restore ${ROOT} memory/people.md`,
    `restore ${ROOT} MEMORY.md --missing`,
    `restore ${ROOT} MEMORY.md --line 12`,
  ],
  snapshots: [`snapshots ${ROOT}`, `snapshots ${ROOT} --limit 500`],
  purge: [`purge ${ROOT} --dry-run`, `purge ${ROOT}`],
  graph: [`graph ${ROOT}`, `graph ${ROOT} --json`],
  remembered: [`remembered ${ROOT}`, `remembered ${ROOT} --forget KEY`],
  roots: ['roots', 'roots --json'],
  models: ['models install', 'models status'],
  'models install': ['models install', 'models install --from /media/usb/models'],
  'models status': ['models status --json'],
  kinds: [`kinds ${ROOT}`, `kinds ${ROOT} memory/pricing-spec.md=standing`],
  settings: [`settings ${ROOT}`, `settings ${ROOT} timeZone=Europe/Lisbon`],
  'llm off': ['llm off'],
  'llm status': ['llm status --json'],
  'llm test': ['llm test'],
  'schedule set': [`schedule set ${ROOT} --weekly --nudge`, `schedule set ${ROOT} --nightly "15 5 * * *"`],
  'schedule list': ['schedule list'],
  'schedule remove': [`schedule remove ${ROOT}`],
  'schedule run': ['schedule run'],
  'schedule print': ['schedule print'],
  'schedule install': ['schedule install'],
  'schedule uninstall': ['schedule uninstall'],
};

/** Ends the help of a command, and of all below it, with their examples. */
export function addExamples(command: Command, words: string[] = []): void {
  const lines = EXAMPLES[words.join(' ')]?.map((example) => `  winnow ${example}`);
  if (lines) command.addHelpText('after', `\n${lines.length > 1 ? 'Examples' : 'Example'}:\n${lines.join('\n')}`);
  for (const child of command.commands) addExamples(child, [...words, child.name()]);
}

// Scores the labelled roots, and fails if a figure is worse than the recorded one. `--record` accepts the new figures.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { inProject } from '../../scripts/lib/project';
import { runScript } from '../../scripts/lib/script';
import { JUDGES, type Score, scoreSplit, SPLITS, type Tally } from './score';

const RECORD = inProject('e2e/quality/figures.json');
const TASKS = ['contradictions', 'duplicates', 'facts'] as const;

/** The models' arithmetic differs a little between processors, which can tip one borderline case. */
const SLACK = { builtin: 0, models: 1, reader: 0 };

function describe({ labelled, found, wrong }: Tally): string {
  return `${found} of ${labelled} found, ${wrong} wrong`;
}

function regressions(now: Score, before: Score | undefined, slack: number): string[] {
  if (!before) return ['nothing is recorded'];
  return [
    ...TASKS.filter(
      (task) => now[task].found < before[task].found - slack || now[task].wrong > before[task].wrong + slack,
    ),
    ...(['harmfulMerges', 'leakedSecrets'] as const).filter((harm) => now[harm] > before[harm]),
  ];
}

await runScript((args) => {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { record: { type: 'boolean' } } });
  const recorded = JSON.parse(fs.readFileSync(RECORD, 'utf8')) as Record<string, Score>;
  const failures: string[] = [];
  for (const level of JUDGES.filter((each) => positionals.length === 0 || positionals.includes(each))) {
    for (const split of SPLITS) {
      const name = `${level} ${split}`;
      const score = scoreSplit(split, level);
      console.log(`${name}: ${score.harmfulMerges} harmful merges, ${score.leakedSecrets} secrets leaked`);
      for (const task of TASKS) console.log(`  ${task.padEnd(15)} ${describe(score[task])}`);
      failures.push(...regressions(score, recorded[name], SLACK[level]).map((what) => `${name}: ${what}`));
      recorded[name] = score;
    }
  }
  if (values.record) fs.writeFileSync(RECORD, `${JSON.stringify(recorded, null, 2)}\n`);
  else if (failures.length) console.error(`Worse than recorded:\n${failures.join('\n')}`);
  return !values.record && failures.length ? 1 : 0;
});

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ANALYSIS_LEVELS, type AnalysisLevel, type Place, type Plan } from '../../shared/plan';
import { inProject } from '../../scripts/lib/project';
import { createTemporaryHome } from '../../scripts/lib/temporary-home';
import { TEST_MODELS } from '../../scripts/lib/test-models';

export const SPLITS = ['lifelike', 'reworded'] as const;
export type Split = (typeof SPLITS)[number];

export const JUDGES = [...ANALYSIS_LEVELS, 'reader'] as const;
export type Judge = (typeof JUDGES)[number];

/** A label is `path:line` or `path:first-last`. What has none is wrong, unless it is listed as arguable. */
interface Labels {
  now: string;
  contradictions?: string[][];
  duplicates?: string[][];
  distinct?: string[][];
  /** A fact that is told more than once has a label for each telling. */
  durable?: (string | string[])[];
  secrets?: string[];
  arguable?: Pick<Labels, 'contradictions' | 'duplicates' | 'durable'>;
}

export interface Tally {
  labelled: number;
  found: number;
  wrong: number;
}

export interface Score {
  contradictions: Tally;
  duplicates: Tally;
  facts: Tally;
  harmfulMerges: number;
  leakedSecrets: number;
}

function covers({ path: file, line, endLine }: Place, label: string): boolean {
  const cut = label.lastIndexOf(':');
  const [first = 0, last = first] = label
    .slice(cut + 1)
    .split('-')
    .map(Number);
  return file === label.slice(0, cut) && line <= last && first <= endLine;
}

function unites([a, b]: [Place, Place], group: string[]): boolean {
  return group.some((one) => covers(a, one) && group.some((other) => other !== one && covers(b, other)));
}

function tallyPairs(pairs: [Place, Place][], groups: string[][] = [], arguable: string[][] = []): Tally {
  return {
    labelled: groups.length,
    found: groups.filter((group) => pairs.some((pair) => unites(pair, group))).length,
    wrong: pairs.filter((pair) => ![...groups, ...arguable].some((group) => unites(pair, group))).length,
  };
}

/** The built command line's JSON, as a script would get it, after these answers of a reader. */
function planOf(root: string, now: string, level: AnalysisLevel, answers: string[]): string {
  const home = createTemporaryHome();
  const env = { ...process.env, ...home.env, WINNOW_MODELS: TEST_MODELS, TZ: 'UTC' };
  const winnow = (command: string, ...flags: string[]): string => {
    const args = [inProject('dist/cli/winnow.cjs'), command, root, '--json', '--now', now, ...flags];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (status !== 0) throw new Error(`"winnow ${command}" failed on ${root}: ${stderr}`);
    return stdout;
  };
  try {
    for (const answer of answers) winnow('read', '--submit', answer);
    return winnow('plan', '--analysis', level);
  } finally {
    home.remove();
  }
}

/** A model wrote it, given only the root's exported packet. */
const answerIn = (folder: string): string => path.join(folder, 'answer.json');

function scoreRoot(folder: string, judge: Judge): Score {
  const labels = JSON.parse(fs.readFileSync(path.join(folder, 'expected.json'), 'utf8')) as Labels;
  const level = judge === 'reader' ? 'builtin' : judge;
  const output = planOf(path.join(folder, 'root'), labels.now, level, judge === 'reader' ? [answerIn(folder)] : []);
  const { analysis, proposals, contradictions } = JSON.parse(output) as Plan;
  if (analysis !== level) throw new Error(`${folder} was planned at the ${analysis} level.`);

  const sourcesOf = (kind: string): Place[][] =>
    proposals.flatMap((each) => (each.kind === kind && each.sure !== false ? [each.sources] : []));
  const merged = sourcesOf('merge').flatMap((places) =>
    places.flatMap((a, index) => places.slice(0, index).map((b): [Place, Place] => [a, b])),
  );
  const likely = contradictions.filter(({ confidence }) => confidence === 'likely');
  const added = sourcesOf('add');
  const { durable = [], arguable } = labels;
  // The news in a contradiction is worth adding too, where no row reports it.
  const worthAdding = [...durable, ...(arguable?.durable ?? []), ...(labels.contradictions ?? [])].flat();
  const restsOn = (sources: Place[], lines: string | string[]): boolean =>
    [lines].flat().some((line) => sources.some((place) => covers(place, line)));
  return {
    contradictions: tallyPairs(
      likely.map(({ a, b }) => [a, b]),
      labels.contradictions,
      arguable?.contradictions,
    ),
    duplicates: tallyPairs(merged, labels.duplicates, arguable?.duplicates),
    facts: {
      labelled: durable.length,
      found: durable.filter((lines) => added.some((sources) => restsOn(sources, lines))).length,
      wrong: added.filter((sources) => !restsOn(sources, worthAdding)).length,
    },
    harmfulMerges: tallyPairs(merged, [...(labels.contradictions ?? []), ...(labels.distinct ?? [])]).found,
    leakedSecrets: (labels.secrets ?? []).filter((secret) => output.includes(secret)).length,
  };
}

/** Pooled over the roots of a split. */
export function scoreSplit(split: Split, judge: Judge): Score {
  const folder = inProject('e2e/quality/roots', split);
  const scores = fs
    .readdirSync(folder)
    .map((name) => path.join(folder, name))
    .filter((set) => judge !== 'reader' || fs.existsSync(answerIn(set)))
    .map((set) => scoreRoot(set, judge));
  const total = (pick: (score: Score) => number): number => scores.reduce((sum, score) => sum + pick(score), 0);
  const pooled = (task: 'contradictions' | 'duplicates' | 'facts'): Tally => ({
    labelled: total((score) => score[task].labelled),
    found: total((score) => score[task].found),
    wrong: total((score) => score[task].wrong),
  });
  return {
    contradictions: pooled('contradictions'),
    duplicates: pooled('duplicates'),
    facts: pooled('facts'),
    harmfulMerges: total((score) => score.harmfulMerges),
    leakedSecrets: total((score) => score.leakedSecrets),
  };
}

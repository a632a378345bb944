// Fits the model by which the built-in level tells conflicts, from the training and tuning roots,
// and prints what it finds in roots that it was fitted without.
import fs from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { candidatePairs } from '../electron/engine/judgement/candidates';
import { readCorpus } from '../electron/engine/judgement/claims/readings';
import { findConflicts } from '../electron/engine/judgement/conflicts/conflicts';
import { suspicionsIn, type ConflictModel } from '../electron/engine/judgement/conflicts/learned/review';
import type { Forest } from '../electron/engine/judgement/learned/trees';
import { fitForest, fitWithout, type Boosting, type Weighted } from './lib/boosting';
import { groupOf, labelledRoots, type LabelledRoot } from './lib/labelled-roots';
import { inProject } from './lib/project';
import { runScript } from './lib/script';

const MODEL = inProject('electron/engine/judgement/conflicts/learned/model.json');
const FOLDS = 5;
/** Above the lowest that would do, since the training roots hold more conflicts than most memories. */
const CUT = 0.4;
const CUTS = [0.3, CUT, 0.5, 0.6];
/** The tuning roots have more statements that are related and yet compatible, as real memories do. */
const COMPATIBLE_WEIGHT = 2;
const RISING =
  'weight support likeness linedUp marginMin marginMax sumsUp sharedMin sharedMax changeMax clauseChangesMax formerKnownMax rivalValuesMin rivalsInClauseMin';
const FALLING = 'doubt rankMin rankMax conditionalMax unrealMax';
const BOOSTING: Boosting = {
  trees: 200,
  depth: 5,
  rate: 0.07,
  ridge: 5,
  share: 0.2,
  trends: Object.fromEntries([
    ...RISING.split(' ').map((name) => [name, 1] as const),
    ...FALLING.split(' ').map((name) => [name, -1] as const),
  ]),
};

interface Root {
  /** The rules were tuned on it, so its figures would flatter them. */
  tuned: boolean;
  labelled: number;
  examples: Weighted[];
  /** The label of each likely row, where it has one. */
  rowsBy(model: ConflictModel): (string[] | undefined)[];
}

function rootOf({ corpus, labels: { contradictions = [] } }: LabelledRoot, tuned: boolean): Root {
  const readings = readCorpus(corpus);
  const examples = Array.from(suspicionsIn(readings), ({ features, clash: { a, b } }) => {
    const holds = groupOf(a.entry, b.entry, contradictions) !== undefined;
    return { input: features, holds, weight: tuned && !holds ? COMPATIBLE_WEIGHT : 1 };
  });
  const rowsBy: Root['rowsBy'] = (model) =>
    findConflicts(readings, candidatePairs(readings), corpus.today, model)
      .filter(({ confidence }) => confidence === 'likely')
      .map(({ a, b }) => groupOf(a.entry, b.entry, contradictions));
  return { tuned, labelled: contradictions.length, examples, rowsBy };
}

function fit(roots: Root[]): Forest {
  return fitForest(
    roots.flatMap(({ examples }) => examples),
    BOOSTING,
  );
}

await runScript(async () => {
  const roots = [
    ...(await labelledRoots('training')).map((root) => rootOf(root, false)),
    ...(await labelledRoots('tuning')).map((root) => rootOf(root, true)),
  ];
  const unseen = fitWithout(roots, FOLDS, fit).filter(([{ tuned }]) => !tuned);
  const labelled = unseen.reduce((sum, [root]) => sum + root.labelled, 0);
  for (const cut of CUTS) {
    const rows = unseen.flatMap(([root, forest]) => root.rowsBy({ forest, cut }));
    const right = rows.filter((group) => group !== undefined);
    console.log(`From ${cut}: ${new Set(right).size} of ${labelled} found, ${rows.length - right.length} wrong`);
  }
  const model: ConflictModel = { cut: CUT, forest: fit(roots) };
  fs.writeFileSync(MODEL, await format(JSON.stringify(model), { ...(await resolveConfig(MODEL)), filepath: MODEL }));
  return 0;
});

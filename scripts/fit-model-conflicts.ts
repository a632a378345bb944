// Fits the forests by which the models level tells conflicts, and prints what they find in training roots that they
// were fitted without. Run it after any change to the features of a pair.
import fs from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { cachedInference } from '../electron/adapters/models/cache/cached-inference';
import { loadInference } from '../electron/adapters/models/local-inference';
import { chanceBy, type Forest } from '../electron/engine/judgement/learned/trees';
import { conflictsIn, WORTH_CLASSIFYING, type Forests } from '../electron/engine/judgement/models/conflicts';
import { withVerdicts } from '../electron/engine/judgement/models/evidence';
import { studyOf, type Study } from '../electron/engine/judgement/models/study';
import { suspectsIn, type Suspect } from '../electron/engine/judgement/models/suspects';
import { fitForest, fitWithout, type Boosting, type Weighted } from './lib/boosting';
import { groupOf, labelledRoots, type LabelledRoot } from './lib/labelled-roots';
import { inProject } from './lib/project';
import { runScript } from './lib/script';

const MODEL = inProject('electron/engine/judgement/models/conflict-model.json');
const FOLDS = 5;
const CUTS = [0.35, 0.4, 0.45, 0.5, 0.6, 0.7];
/** Higher than users need, since the training roots hold more conflicts than most memories do. */
const PRECISION = 0.88;
/** The rules were written against the tuning roots' conflicts, but those roots have the most everyday lines. */
const WEIGHTS = { training: { conflict: 1, other: 1 }, tuning: { conflict: 0.5, other: 2 } };
const RETOLD_WEIGHT = 1.5;
const RISING = `weight support likeness linedUp marginMin marginMax sumsUp sharedMin sharedMax words contradictsMin
  contradictsMax meaningLeadMin meaningLeadMax wordsLeadMin wordsLeadMax promiseLeadMin promiseLeadMax`;
const FALLING = 'doubt rankMin rankMax conditionalMax unrealMax entailsMax';
const trends = Object.fromEntries([
  ...RISING.split(/\s+/).map((name) => [name, 1] as const),
  ...FALLING.split(' ').map((name) => [name, -1] as const),
]);
const SCREENING: Boosting = { trees: 80, depth: 3, rate: 0.12, ridge: 5, share: 0.25, trends };
const DECIDING: Boosting = { trees: 300, depth: 3, rate: 0.06, ridge: 5, share: 0.25, trends };

interface Root extends LabelledRoot {
  study: Study;
  split: keyof typeof WEIGHTS;
  suspects: Suspect[];
}

function examplesIn({ suspects, labels, split }: Root): Weighted[] {
  return suspects.flatMap(({ features, clash: { a, b } }) => {
    const holds = groupOf(a.entry, b.entry, labels.contradictions) !== undefined;
    const example = { input: features, holds, weight: WEIGHTS[split][holds ? 'conflict' : 'other'] };
    // Real journals repeat and resemble what is known far more than the labelled ones do.
    const isHarmless = groupOf(a.entry, b.entry, [...(labels.duplicates ?? []), ...(labels.distinct ?? [])]);
    if (!isHarmless || features.journalMax || features.sameFile) return [example];
    return [example, { ...example, input: { ...features, journalMax: 1, datedMax: 1 }, weight: RETOLD_WEIGHT }];
  });
}

function fitter(boosting: Boosting): (roots: Root[]) => Forest {
  return (roots) => fitForest(roots.flatMap(examplesIn), boosting);
}

/** How many labelled conflicts come out as likely, and how many likely rows are wrong. */
async function tally(unseen: [Root, Omit<Forests, 'cut'>][], cut: number): Promise<{ found: number; wrong: number }> {
  const groups = [];
  for (const [{ study, labels }, forests] of unseen)
    for (const { a, b, confidence } of await conflictsIn(study, [], { ...forests, cut }))
      if (confidence === 'likely') groups.push(groupOf(a.entry, b.entry, labels.contradictions));
  const right = groups.filter((group) => group !== undefined);
  return { found: new Set(right).size, wrong: groups.length - right.length };
}

await runScript(async () => {
  const models = await loadInference(process.env.WINNOW_MODELS ?? inProject('.cache/models'));
  const inference = cachedInference(models, inProject('.cache/inference'));
  const roots: Root[] = [];
  for (const split of ['training', 'tuning'] as const)
    for (const root of await labelledRoots(split)) {
      const study = await studyOf(root.corpus, inference);
      roots.push({ ...root, study, split, suspects: suspectsIn(study).suspects });
    }

  const passed: (Root & { screening: Forest })[] = [];
  for (const [root, screening] of fitWithout(roots, FOLDS, fitter(SCREENING))) {
    const worthy = root.suspects.filter(({ features }) => chanceBy(screening, features) >= WORTH_CLASSIFYING);
    passed[roots.indexOf(root)] = { ...root, screening, suspects: await withVerdicts(worthy, inference) };
  }

  const unseen = fitWithout<(typeof passed)[number], Forest>(passed, FOLDS, fitter(DECIDING))
    .filter(([{ split }]) => split === 'training')
    .map(([root, deciding]): [Root, Omit<Forests, 'cut'>] => [root, { screening: root.screening, deciding }]);
  const labelled = unseen.reduce((sum, [{ labels }]) => sum + (labels.contradictions?.length ?? 0), 0);
  for (const cut of CUTS) {
    const { found, wrong } = await tally(unseen, cut);
    console.log(`From ${cut}: ${found} of ${labelled} found, ${wrong} wrong`);
    if (found < (found + wrong) * PRECISION) continue;
    const forests: Forests = { cut, screening: fitter(SCREENING)(roots), deciding: fitter(DECIDING)(passed) };
    fs.writeFileSync(
      MODEL,
      await format(JSON.stringify(forests), { ...(await resolveConfig(MODEL)), filepath: MODEL }),
    );
    return 0;
  }
  throw new Error('No cut is precise enough.');
});

// Fits the models that tell duplicates from lookalikes, at both levels, and prints their cross-validated figures.
// An argument names a folder in which to cache the local models' answers.
import fs from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { cachedInference } from '../electron/adapters/models/cache/cached-inference';
import { loadInference } from '../electron/adapters/models/local-inference';
import { readCorpus } from '../electron/engine/judgement/claims/readings';
import {
  isOpenToWords,
  lookalikesIn,
  type Fitted,
  type Lookalike,
} from '../electron/engine/judgement/duplicates/lookalikes';
import { chanceBy, type Forest } from '../electron/engine/judgement/learned/trees';
import { isOpenToModels } from '../electron/engine/judgement/models/duplicates';
import { restatementsIn } from '../electron/engine/judgement/models/restatements';
import { studyOf } from '../electron/engine/judgement/models/study';
import type { Corpus } from '../electron/engine/judgement/types';
import { fitForest, fitWithout, type Weighted } from './lib/boosting';
import { groupOf, labelledRoots, type LabelledRoot } from './lib/labelled-roots';
import { inProject } from './lib/project';
import { runScript } from './lib/script';
import { TEST_MODELS } from './lib/test-models';

interface Level {
  file: string;
  find: (corpus: Corpus) => Lookalike[] | Promise<Lookalike[]>;
  isOpen: (lookalike: Lookalike) => boolean;
}

type Case = Weighted & { isOpen: boolean; isHarmful: boolean };

const FOLDS = 5;
/** A contradiction or a distinct pair counts as this many plain mistakes. */
const HARM = 3;
/** None is lower, since real roots have more statements on one theme than the labelled ones do. */
const CUTS = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95];
const LEAST_PRECISION = 0.97;
/** The cut stays this far above the likeliest harmful pair. */
const MARGIN = 0.1;
const RAISES = /^(?:cosine|shared|held|grams|likeness|bareLikeness|lead|entails|cover|worstCover|isMutual)/;
const LOWERS = /^(?:rival|own|contradicts|vetoed|oneSlot|both)/;

function fit(cases: Case[]): Forest {
  const names = new Set(cases.flatMap(({ input }) => Object.keys(input)));
  const trends = Object.fromEntries(
    [...names].map((name) => [name, Number(RAISES.test(name)) - Number(LOWERS.test(name))]),
  );
  return fitForest(cases, { trees: 200, depth: 2, rate: 0.1, ridge: 4, share: 0.3, trends });
}

async function casesIn(roots: LabelledRoot[], { find, isOpen }: Level): Promise<Case[][]> {
  const cases: Case[][] = [];
  for (const { corpus, labels } of roots) {
    const caseOf = (lookalike: Lookalike): Case => {
      const [a, b] = lookalike.pair;
      const isIn = (groups?: string[][]): boolean => groupOf(a.entry, b.entry, groups) !== undefined;
      const isHarmful = isIn(labels.contradictions) || isIn(labels.distinct);
      const weight = isHarmful ? HARM : 1;
      return {
        input: lookalike.features,
        holds: isIn(labels.duplicates),
        weight,
        isHarmful,
        isOpen: isOpen(lookalike),
      };
    };
    cases.push((await find(corpus)).map(caseOf));
  }
  return cases;
}

/** The tuning roots are learned from, but only the training roots choose the cut, each by a model that has not seen it. */
function fitLevel(training: Case[][], tuning: Case[]): Fitted {
  const unseen = fitWithout(training, FOLDS, (roots) => fit([...roots.flat(), ...tuning])).flatMap(([cases, forest]) =>
    cases.filter(({ isOpen }) => isOpen).map((each) => ({ ...each, chance: chanceBy(forest, each.input) })),
  );
  const figures = CUTS.map((cut) => {
    const merged = unseen.filter(({ chance }) => chance >= cut);
    const right = merged.filter(({ holds }) => holds).length;
    const nearlyHarmful = unseen.filter(({ chance, isHarmful }) => isHarmful && chance >= cut - MARGIN).length;
    return { cut, right, wrong: merged.length - right, nearlyHarmful };
  });
  console.table(figures);
  const safe = figures.find(
    ({ right, wrong, nearlyHarmful }) => !nearlyHarmful && right >= LEAST_PRECISION * (right + wrong),
  );
  return { cut: safe?.cut ?? 1, forest: fit([...training.flat(), ...tuning]) };
}

await runScript(async ([cache]) => {
  const models = await loadInference(TEST_MODELS);
  const inference = cache ? cachedInference(models, cache) : models;
  const levels: Level[] = [
    { file: 'duplicates/forest.json', find: (corpus) => lookalikesIn(readCorpus(corpus)), isOpen: isOpenToWords },
    {
      file: 'models/duplicates-forest.json',
      find: async (corpus) => restatementsIn(await studyOf(corpus, inference)),
      isOpen: isOpenToModels,
    },
  ];
  const [training, tuning] = [await labelledRoots('training'), await labelledRoots('tuning')];
  for (const level of levels) {
    console.log(`${level.file}, of ${training.flatMap(({ labels }) => labels.duplicates ?? []).length} duplicates:`);
    const fitted = fitLevel(await casesIn(training, level), (await casesIn(tuning, level)).flat());
    const filepath = inProject('electron/engine/judgement', level.file);
    fs.writeFileSync(filepath, await format(JSON.stringify(fitted), { ...(await resolveConfig(filepath)), filepath }));
  }
  return 0;
});

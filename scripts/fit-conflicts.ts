// Fits the weights that turn the models' evidence into the chance of a conflict, on the tuning roots alone.
import fs from 'node:fs';
import path from 'node:path';
import { planOptionsSchema } from '@shared/options';
import { loadInference } from '../electron/adapters/models/local-inference';
import { chanceOf, type Signals, type Weights } from '../electron/engine/judgement/models/combiner';
import { sortByRules } from '../electron/engine/judgement/models/conflicts';
import { gatherEvidence, isEnglish, withVerdicts, type Evidence } from '../electron/engine/judgement/models/evidence';
import type { Inference } from '../electron/engine/judgement/models/inference';
import { pairOf } from '../electron/engine/judgement/models/meanings';
import { studyOf } from '../electron/engine/judgement/models/study';
import { suspectsAmong } from '../electron/engine/judgement/models/suspects';
import type { Entry } from '../electron/engine/judgement/types';
import { corpusOf } from '../electron/engine/plan/audit';
import { readSituation } from '../electron/services/scan';
import { openWorkspace } from '../electron/services/workspace';
import { inProject } from './lib/project';
import { runScript } from './lib/script';
import { createTemporaryHome } from './lib/temporary-home';

const ROOTS = inProject('e2e/quality/roots/tuning');
const WEIGHTS = inProject('electron/engine/judgement/models/weights.json');
const PENALTY = 0.4;
const SWEEPS = 300;
/** Pairs that stand lower are nearly all plain negatives, and not worth the classifier's time. */
const LEAST_STANDING = 0.3;

interface Example {
  signals: Signals;
  conflict: boolean;
}

/** Logistic regression with a ridge penalty, by Newton's method on one weight at a time. */
function fit(examples: Example[]): Weights {
  const names = ['bias', ...Object.keys(examples[0]?.signals ?? {})];
  const weights: Weights = {};
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of names) {
      const penalty = name === 'bias' ? 0 : PENALTY;
      let [slope, curve] = [penalty * (weights[name] ?? 0), penalty];
      for (const { signals, conflict } of examples) {
        const value = signals[name] ?? 1;
        const chance = value && chanceOf(signals, weights);
        slope += (chance - Number(conflict)) * value;
        curve += chance * (1 - chance) * value * value;
      }
      weights[name] = (weights[name] ?? 0) - slope / curve;
    }
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name]?.toFixed(2))]));
}

function isAt({ file, statement }: Entry, label: string): boolean {
  const [name, lines = ''] = label.split(':');
  const [first = 0, last = first] = lines.split('-').map(Number);
  return file.path === name && statement.line <= last && first <= statement.endLine;
}

async function examplesIn(
  folder: string,
  home: string,
  inference: Inference,
): Promise<Record<'screening' | 'classified', Example[]>> {
  const labels = JSON.parse(fs.readFileSync(path.join(folder, 'expected.json'), 'utf8')) as {
    now: string;
    contradictions: string[][];
  };
  const workspace = await openWorkspace(path.join(folder, 'root'), { home, notify: console.error });
  const situation = readSituation(workspace, {
    now: new Date(labels.now),
    options: planOptionsSchema.parse({}),
    timeZone: 'UTC',
  });
  const study = await studyOf(corpusOf(situation), inference);
  const { open, clashes } = sortByRules(study);
  // The rules were written against these roots, and will miss elsewhere much that they find here.
  const settled = study.matches
    .filter((match) => clashes.some(({ a, b }) => pairOf(match).every((reading) => reading === a || reading === b)))
    .map((match) => ({ match, clash: null }));
  const evidence = await gatherEvidence(suspectsAmong([...open, ...settled], study), inference);
  const close = evidence.filter((each) => isEnglish(each) && (each.signals.standing ?? 0) > LEAST_STANDING);
  const exampleOf = ({ suspect, signals }: Evidence): Example => ({
    signals,
    conflict: labels.contradictions.some((group) =>
      pairOf(suspect).every(({ entry }) => group.some((label) => isAt(entry, label))),
    ),
  });
  return { screening: evidence.map(exampleOf), classified: (await withVerdicts(close, inference)).map(exampleOf) };
}

await runScript(async () => {
  const inference = await loadInference(process.env.WINNOW_MODELS ?? inProject('.cache/models'));
  const home = createTemporaryHome();
  const roots = [];
  try {
    for (const name of fs.readdirSync(ROOTS).sort())
      roots.push(await examplesIn(path.join(ROOTS, name), home.folder, inference));
  } finally {
    home.remove();
  }
  const weights = {
    screening: fit(roots.flatMap(({ screening }) => screening)),
    classified: fit(roots.flatMap(({ classified }) => classified)),
  };
  fs.writeFileSync(WEIGHTS, `${JSON.stringify(weights, null, 2)}\n`);
  return 0;
});

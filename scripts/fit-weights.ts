// Fits the weights that the models level gives to its evidence of conflicts and of durable facts.
// It reads the tuning roots alone.
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { planOptionsSchema } from '@shared/options';
import { loadInference } from '../electron/adapters/models/local-inference';
import type { Signals } from '../electron/engine/judgement/models/combiner';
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
import { fitChance, fitDirection, type Example } from './lib/regression';
import { runScript } from './lib/script';
import { createTemporaryHome } from './lib/temporary-home';

const ROOTS = inProject('e2e/quality/roots/tuning');
const WEIGHTS = inProject('electron/engine/judgement/models/weights.json');
const RIDGE = { conflicts: 0.4, durability: 1 };
/** Pairs that stand lower are nearly all plain negatives, and not worth the classifier's time. */
const LEAST_STANDING = 0.3;

interface Labels {
  now: string;
  contradictions?: string[][];
  durable?: string[];
  noise?: string[];
}

interface Examples {
  screening: Example<Signals>[];
  classified: Example<Signals>[];
  durability: Example<Float32Array>[];
}

function isAt({ file, statement }: Entry, label: string): boolean {
  const [name, lines = ''] = label.split(':');
  const [first = 0, last = first] = lines.split('-').map(Number);
  return file.path === name && statement.line <= last && first <= statement.endLine;
}

async function examplesIn(folder: string, home: string, inference: Inference): Promise<Examples> {
  const labels = JSON.parse(fs.readFileSync(path.join(folder, 'expected.json'), 'utf8')) as Labels;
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
  const exampleOf = ({ suspect, signals }: Evidence): Example<Signals> => ({
    input: signals,
    holds: (labels.contradictions ?? []).some((group) =>
      pairOf(suspect).every(({ entry }) => group.some((label) => isAt(entry, label))),
    ),
  });
  const durability = [...study.meanings.values()].flatMap(({ reading, vector }) => {
    const isIn = (lines: string[] = []): boolean => lines.some((label) => isAt(reading.entry, label));
    return isIn(labels.durable) || isIn(labels.noise) ? [{ input: vector, holds: isIn(labels.durable) }] : [];
  });
  const classified = (await withVerdicts(close, inference)).map(exampleOf);
  return { screening: evidence.map(exampleOf), classified, durability };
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
    screening: fitChance(
      roots.flatMap(({ screening }) => screening),
      RIDGE.conflicts,
    ),
    classified: fitChance(
      roots.flatMap(({ classified }) => classified),
      RIDGE.conflicts,
    ),
    durability: fitDirection(
      roots.flatMap(({ durability }) => durability),
      RIDGE.durability,
    ),
  };
  fs.writeFileSync(
    WEIGHTS,
    await format(JSON.stringify(weights), { ...(await resolveConfig(WEIGHTS)), filepath: WEIGHTS }),
  );
  return 0;
});

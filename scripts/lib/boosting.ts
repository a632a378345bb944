import type { Features, Forest, Tree } from '../../electron/engine/judgement/learned/trees';
import type { Example } from './regression';

export interface Boosting {
  trees: number;
  depth: number;
  rate: number;
  ridge: number;
  /** The part of the features that each tree may ask about. */
  share: number;
  /** Features that may only raise the chance (1) or only lower it (-1). */
  trends?: Record<string, number>;
}

/** An example may count for more or less than 1. */
export type Weighted = Example<Features> & { weight?: number };

interface Column {
  name: string;
  thresholds: number[];
  /** How many thresholds each example's value is above. */
  bins: Uint8Array;
}

const BINS = 16;
const LEAST_CURVE = 1;

function columnOf(name: string, examples: Weighted[]): Column {
  const values = Float64Array.from(examples, ({ input }) => input[name] ?? 0);
  // Quantiles of the rare class too, since that is where the thresholds matter.
  const quantiles = [values.slice(), values.filter((_, row) => examples[row]?.holds)].flatMap((some) => {
    some.sort();
    return Array.from({ length: BINS }, (_, at) => some[Math.floor((at * some.length) / BINS)] ?? 0);
  });
  const thresholds = [...new Set(quantiles.map((value) => Math.ceil(value * 100) / 100))].sort((a, b) => a - b);
  const bins = Uint8Array.from(values, (value) => thresholds.findLastIndex((threshold) => value > threshold) + 1);
  return { name, thresholds, bins };
}

/** Gradient-boosted trees on the logistic loss. The same examples always give the same forest. */
export function fitForest(examples: Weighted[], { trees, depth, rate, ridge, share, trends = {} }: Boosting): Forest {
  const names = new Set<string>();
  for (const { input } of examples) for (const name in input) names.add(name);
  const columns = [...names].sort().map((name) => columnOf(name, examples));
  const holding = examples.filter(({ holds }) => holds).length;
  const prior = Number(Math.log((holding + 1) / (examples.length - holding + 1)).toFixed(3));
  const odds = new Float64Array(examples.length).fill(prior);
  const [slopes, curves] = [odds.slice(), odds.slice()];
  const sum = (values: Float64Array, rows: number[]): number => rows.reduce((all, row) => all + (values[row] ?? 0), 0);

  function grow(rows: number[], asked: Column[], levels: number): Tree {
    const [slope, curve] = [sum(slopes, rows), sum(curves, rows)];
    let best: { column: Column; bin: number } | undefined;
    let bestGain = slope ** 2 / (curve + ridge);
    for (const column of levels > 0 ? asked : []) {
      const { bins, thresholds, name } = column;
      const totals = new Float64Array(thresholds.length * 2 + 2);
      for (const row of rows) {
        const at = (bins[row] ?? 0) * 2;
        totals[at] = (totals[at] ?? 0) + (slopes[row] ?? 0);
        totals[at + 1] = (totals[at + 1] ?? 0) + (curves[row] ?? 0);
      }
      for (let bin = 0, lowSlope = 0, lowCurve = 0; bin < thresholds.length; bin++) {
        lowSlope += totals[bin * 2] ?? 0;
        lowCurve += totals[bin * 2 + 1] ?? 0;
        if (Math.min(lowCurve, curve - lowCurve) < LEAST_CURVE) continue;
        const [low, high] = [lowSlope / (lowCurve + ridge), (slope - lowSlope) / (curve - lowCurve + ridge)];
        const gain = low * lowSlope + high * (slope - lowSlope);
        if (gain > bestGain && (high - low) * (trends[name] ?? 0) >= 0) [best, bestGain] = [{ column, bin }, gain];
      }
    }
    if (!best) {
      const leaf = Number(((rate * slope) / (curve + ridge)).toFixed(3));
      for (const row of rows) odds[row] = (odds[row] ?? 0) + leaf;
      return leaf;
    }
    const { column, bin } = best;
    const branch = (above: boolean): Tree =>
      grow(
        rows.filter((row) => (column.bins[row] ?? 0) > bin === above),
        asked,
        levels - 1,
      );
    return [column.name, column.thresholds[bin] ?? 0, branch(false), branch(true)];
  }

  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const forest: Forest = [prior];
  while (forest.length <= trees) {
    examples.forEach(({ holds, weight = 1 }, row) => {
      const chance = 1 / (1 + Math.exp(-(odds[row] ?? 0)));
      slopes[row] = (Number(holds) - chance) * weight;
      curves[row] = chance * (1 - chance) * weight;
    });
    const asked = columns.filter(() => random() < share);
    forest.push(grow([...examples.keys()], asked, depth));
  }
  return forest;
}

/** For each root, a model that was fitted without it. */
export function fitWithout<Root, Model>(roots: Root[], folds: number, fit: (roots: Root[]) => Model): [Root, Model][] {
  return Array.from({ length: folds }).flatMap((_, fold) => {
    const model = fit(roots.filter((_, at) => at % folds !== fold));
    return roots.filter((_, at) => at % folds === fold).map((root): [Root, Model] => [root, model]);
  });
}

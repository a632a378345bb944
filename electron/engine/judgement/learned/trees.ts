/** What a model is told about a case. A feature that is missing is 0. */
export type Features = Record<string, number>;

/** A leaf's share of the log-odds, or a question: is this feature above the threshold? */
export type Tree = number | [feature: string, threshold: number, below: Tree, above: Tree];

/** Boosted decision trees, as `scripts/lib/boosting.ts` fits them. */
export type Forest = Tree[];

export function leafOf(tree: Tree, features: Features): number {
  let node = tree;
  while (typeof node !== 'number') node = (features[node[0]] ?? 0) > node[1] ? node[3] : node[2];
  return node;
}

/** From 0 to 1. */
export function chanceBy(forest: Forest, features: Features): number {
  return 1 / (1 + Math.exp(-forest.reduce<number>((sum, tree) => sum + leafOf(tree, features), 0)));
}

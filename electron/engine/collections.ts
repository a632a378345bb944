export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<T, K>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** Adds the items to `taken`, unless one of them is there already. */
export function claim<T>(taken: Set<T>, items: T[]): boolean {
  if (items.some((item) => taken.has(item))) return false;
  for (const item of items) taken.add(item);
  return true;
}

/** Computes a value on first use. */
export function lazy<T>(compute: () => T): () => T {
  let box: { value: T } | undefined;
  return () => (box ??= { value: compute() }).value;
}

/** Computes a value once for each object, and lets it go with that object. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined) return value;
    const computed = compute(key);
    known.set(key, computed);
    return computed;
  };
}

/** The index of the last of these ascending numbers that is at most `value`, or -1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The entries whose keys pass. */
export function where<T>(values: Record<string, T>, isKept: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => isKept(key)));
}

/** Splits items into groups, such that two which share a key are in one group. Both keep the items' order. */
export function connected<T, K>(items: T[], keysOf: (item: T) => Iterable<K>): T[][] {
  const leaders = items.map((_, at) => at);
  const leaderOf = (member: number): number => {
    let at = member;
    for (let above = leaders[at] ?? at; above !== at; above = leaders[at] ?? at)
      at = leaders[at] = leaders[above] ?? above;
    return at;
  };
  const holders = new Map<K, number>();
  items.forEach((item, at) => {
    for (const key of keysOf(item)) {
      const holder = holders.get(key);
      if (holder === undefined) holders.set(key, at);
      else leaders[leaderOf(at)] = leaderOf(holder);
    }
  });
  const groups = new Map<number, T[]>();
  items.forEach((item, at) => addTo(groups, leaderOf(at), item));
  return [...groups.values()];
}

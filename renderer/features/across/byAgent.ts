interface OfAgent {
  root: string;
  agent: string;
}

/** In the order in which the agents first occur. */
export function byAgent<T extends OfAgent>(items: T[]): (OfAgent & { items: T[] })[] {
  const agents = new Map(items.map(({ root, agent }) => [root, agent]));
  return Array.from(agents, ([root, agent]) => ({ root, agent, items: items.filter((item) => item.root === root) }));
}

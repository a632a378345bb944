import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { packEnclose, packSiblings } from 'd3-hierarchy';

export interface Point {
  x: number;
  y: number;
}
export interface Circle extends Point {
  r: number;
}

export interface LayoutInput {
  /** Each node's cluster. Earlier nodes are placed nearer its middle. */
  clusterOf: number[];
  clusters: number;
  links: [number, number][];
}

export interface Layout {
  points: Point[];
  clusters: Circle[];
}

/** The usual distance between two memories. */
export const SPACING = 30;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Node movements that a simulation may spend. Work is counted, not timed, so that the result never varies. */
const BUDGET = 40_000;
const GAP = SPACING * 0.6;

type Body = Circle & { index?: number };
interface Spring {
  source: Body;
  target: Body;
}

/** No ticks when there would be too few to settle: the starting arrangement is then the better one. */
function ticksFor(bodies: number): number {
  const ticks = Math.min(120, Math.floor(BUDGET / bodies));
  return ticks < 30 ? 0 : ticks;
}

function relax(bodies: Body[], springs: Spring[], ticks: number, { wide }: { wide: boolean }): void {
  if (ticks === 0 || bodies.length < 2) return;
  const pull = forceLink<Body, Spring>(springs).distance(({ source, target }) => source.r + target.r);
  const collide = forceCollide<Body>(({ r }) => r).strength(1);
  forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / ticks))
    .force('link', pull)
    .force('charge', forceManyBody().strength(-25))
    .force('x', forceX().strength(wide ? 0.14 : 0.2))
    .force('y', forceY().strength(0.2))
    .force('collide', collide.iterations(wide ? 4 : 1))
    .tick(ticks);
}

/** Arranges a cluster's members around the origin, and returns its radius. */
function arrange(members: Body[], springs: Spring[], ticks: number): number {
  if (members.length === 0) return 0;
  members.forEach((member, rank) => {
    const distance = SPACING * 0.6 * Math.sqrt(rank + 0.5);
    member.x = distance * Math.cos(rank * GOLDEN_ANGLE);
    member.y = distance * Math.sin(rank * GOLDEN_ANGLE);
  });
  relax(members, springs, ticks, { wide: false });
  const bounds = packEnclose(members);
  for (const member of members) {
    member.x -= bounds.x;
    member.y -= bounds.y;
  }
  return bounds.r + SPACING / 4;
}

/** Lays out each cluster alone, then the clusters as discs, related ones near each other. */
export function layOut({ clusterOf, clusters, links }: LayoutInput): Layout {
  const groups = Array.from({ length: clusters }, () => ({
    members: [] as Body[],
    springs: [] as Spring[],
    disc: { x: 0, y: 0, r: 0 },
  }));
  const nodes = clusterOf.map((cluster) => ({ cluster, group: groups[cluster], body: { x: 0, y: 0, r: SPACING / 2 } }));
  for (const { group, body } of nodes) group?.members.push(body);
  const bridges = new Map<number, Spring>();
  for (const [from, to] of links) {
    const [a, b] = [nodes[from], nodes[to]];
    if (!a?.group || !b?.group) continue;
    if (a.group === b.group) a.group.springs.push({ source: a.body, target: b.body });
    else if (bridges.size < clusters * 2)
      bridges.set(a.cluster * clusters + b.cluster, { source: a.group.disc, target: b.group.disc });
  }
  for (const { members, springs, disc } of groups) disc.r = arrange(members, springs, ticksFor(nodes.length)) + GAP;
  const discs = packSiblings(groups.map(({ disc }) => disc).sort((a, b) => b.r - a.r));
  relax(discs, [...bridges.values()], ticksFor(clusters * 3), { wide: true });
  return {
    points: nodes.map(({ group, body }) => ({ x: body.x + (group?.disc.x ?? 0), y: body.y + (group?.disc.y ?? 0) })),
    clusters: groups.map(({ disc: { x, y, r } }) => ({ x, y, r: r - GAP })),
  };
}

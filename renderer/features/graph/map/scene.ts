import type { Cluster, Memory, Model } from '../model';
import type { Layout, Point } from './layout';

/** What the map shows. */
export interface Scene {
  model: Model;
  layout: Layout;
  /** What the filters leave, most resonant first. */
  shown: Memory[];
  /** What stands out from the rest: a neighbourhood, or the matches of a search. */
  lit: Set<Memory> | null;
  selected: Memory | null;
  cluster: Cluster | null;
}

/** From this scale on, memories are labelled. */
export const MEMORY_SCALE = 1.9;
/** Below this scale, dots crowd their disc so that it could not be clicked. */
const POINTING_SCALE = 1.2;
/** In pixels: a name on the rim reaches this far out. */
const RIM = 8;

export function pointOf({ layout }: Pick<Scene, 'layout'>, memory: Memory): Point {
  return layout.points[memory.index] ?? { x: 0, y: 0 };
}

/** In pixels. A dot's area follows resonance, and grows more slowly than the map, which makes room for labels. */
export function radiusOf(memory: Memory, scale: number): number {
  return Math.min(11, 2.6 * Math.sqrt(Math.max(memory.resonance, 1))) * Math.min(scale, scale ** 0.2);
}

export function memoryAt(scene: Scene, at: Point, scale: number): Memory | undefined {
  // Dots too small to aim at yield to their cluster, unless they are lit.
  const candidates = scale > POINTING_SCALE ? scene.shown : [];
  return [...(scene.lit ?? []), ...candidates].find((memory) => {
    const { x, y } = pointOf(scene, memory);
    return Math.hypot(x - at.x, y - at.y) * scale <= radiusOf(memory, scale) + 4;
  });
}

export function clusterAt({ model, layout, shown }: Scene, at: Point, scale: number): Cluster | undefined {
  const index = layout.clusters.findIndex(({ x, y, r }) => Math.hypot(x - at.x, y - at.y) <= r + RIM / scale);
  // One that the filters have emptied is not drawn.
  return shown.some(({ cluster }) => cluster === index) ? model.clusters[index] : undefined;
}

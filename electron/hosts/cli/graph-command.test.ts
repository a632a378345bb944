import { describe, expect, it } from 'vitest';
import type { Graph } from '@shared/graph';
import { Scratch } from '../../testing/scratch';

const NOW = ['--now', '2026-12-25T09:00:00Z'];

describe('winnow graph --json', () => {
  it('puts every memory in a named cluster, joins only memories, and writes nothing', async () => {
    const scratch = Scratch.ofSample('journal');
    const before = scratch.contents();
    const { code, nodes, edges, clusters } = await scratch.json<Graph>('graph', scratch.root, ...NOW);
    expect([code, scratch.contents()]).toEqual([0, before]);
    expect(nodes).toContainEqual(
      expect.objectContaining({ path: 'SOUL.md', line: 5, text: expect.stringContaining('never rounded') as string }),
    );

    const ids = new Set(nodes.map(({ id }) => id));
    expect(ids.size).toBe(nodes.length);
    expect(edges.length).toBeGreaterThan(0);
    expect(edges.filter(({ a, b }) => a === b || !ids.has(a) || !ids.has(b))).toEqual([]);

    expect(nodes.filter(({ cluster }) => !clusters[cluster]?.name)).toEqual([]);
    expect(clusters.map(({ size }) => size)).toEqual(
      clusters.map((_, at) => nodes.filter(({ cluster }) => cluster === at).length),
    );
  });

  it('prints the same for the same root and time', async () => {
    const scratch = Scratch.ofSample('journal');
    const print = () => scratch.json<Graph>('graph', scratch.root, ...NOW);
    expect((await print()).out).toBe((await print()).out);
  });
});

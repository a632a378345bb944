import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './layout';

const inputs = fc.integer({ min: 1, max: 60 }).chain((nodes) =>
  fc.record({
    clusters: fc.constant(8),
    clusterOf: fc.array(fc.nat(7), { minLength: nodes, maxLength: nodes }),
    links: fc.array(fc.tuple(fc.nat(nodes - 1), fc.nat(nodes - 1)), { maxLength: 80, size: 'max' }),
  }),
);

test('the layout is repeatable, and puts each memory in its own cluster and in no other', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      const layout = layOut(input);
      expect(layOut(input)).toEqual(layout);
      const discsAround = layout.points.map((point) =>
        layout.clusters.flatMap(({ x, y, r }, index) => (Math.hypot(x - point.x, y - point.y) < r ? [index] : [])),
      );
      expect(discsAround).toEqual(input.clusterOf.map((cluster) => [cluster]));
    }),
    { seed: 1, numRuns: 25 },
  );
});

import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Scratch } from '../../testing/scratch';
import { createApi } from '../api';

const DAY = 'memory/2026-12-20.md';
const FAIR = `## Autumn fair

- Pitch fee: £40
- Trestles are borrowed from the chapel.
- Trestles are borrowed from the chapel.
- ~~The fair opens on Monday~~
- The fair opens on Thursday.

\`\`\`
stall 14
\`\`\`
`;
const KILN = '## Kiln\n\n- Orrin services it every spring.\n- Cones come from Stoke.\n- Shelves need washing.\n';

async function open(scratch: Scratch) {
  const { root, home } = scratch;
  const api = createApi({ home, samples: '', emit: () => undefined });
  onTestFinished(async () => {
    await api.watch({ root: null });
  });
  const { plan } = await api.scan({ root });
  const graph = await api.graph({ root });
  const textOf = (id: string) => graph.nodes.find((node) => node.id === id)?.text;
  return { api, root, plan, graph, textOf, cluster: (name: string) => api.graphCluster({ root, name }) };
}

const studio = () =>
  new Scratch({
    'MEMORY.md': `# Memory\n\n${KILN}\n${FAIR}`,
    'AGENTS.md': '- Return the trestles to the chapel after the fair.\n',
    [DAY]: '- Pitch fee: £45\n- Stoke has stopped making cones.\n',
  });

it('a cluster leads to its own conflicts, repeats and dormant lines', async () => {
  const { plan, cluster, textOf } = await open(studio());
  const fair = await cluster('Autumn fair');
  expect(plan.contradictions.map(({ id }) => id)).toEqual(fair.contradictions);
  expect(fair.contradictions).toHaveLength(1);
  expect(fair.repeats).toMatchObject([{ proposal: plan.proposals.find(({ kind }) => kind === 'merge')!.id }]);
  expect(fair.dormant.map(({ memory }) => textOf(memory))).toEqual(['The fair opens on Monday']);
  expect(await cluster('Kiln')).toMatchObject({ contradictions: [], repeats: [], dormant: [] });
  await expect(cluster('Zeppelins')).rejects.toThrow('no longer in the graph');
});

it('a reader’s row is an edge, marks both its memories, and is among their cluster’s conflicts', async () => {
  const scratch = studio();
  const answer = path.join(scratch.folder, 'answer.json');
  const old = { path: 'MEMORY.md', line: 6, quote: 'Cones come' };
  const places = [old, { path: DAY, line: 2, quote: 'has stopped' }];
  const finding = { kind: 'contradiction', sure: true, why: 'No more.', places, edits: [{ ...old, text: '' }] };
  fs.writeFileSync(answer, JSON.stringify({ findings: [finding] }));
  await scratch.succeed('read', scratch.root, '--submit', answer);
  const { plan, graph, cluster } = await open(scratch);
  const [a, b] = graph.nodes.filter(({ text }) => text.includes('Stoke'));
  expect([a?.conflict, b?.conflict]).toEqual([true, true]);
  expect(graph.edges).toContainEqual({ a: a!.id, b: b!.id, kind: 'contradiction', strength: 1 });
  expect((await cluster('Kiln')).contradictions).toEqual([plan.contradictions.find(({ foundBy }) => foundBy)!.id]);
});

it('archiving a cluster takes its section with its code, and no journal or instruction', async () => {
  const scratch = studio();
  const { api, root, graph, cluster } = await open(scratch);
  expect(graph.clusters[graph.nodes.find(({ text }) => text.includes('£45'))!.cluster]?.name).toBe('Autumn fair');
  const { parts, hasArchive } = await cluster('Autumn fair');
  expect([hasArchive, parts]).toMatchObject([true, [{ path: 'MEMORY.md', takes: 'section' }]]);
  const { id } = await api.changeLines({ root, action: 'finish', places: parts.flatMap(({ places }) => places) });
  const files = await api.proposalDiff({ root, id });
  expect(files).toHaveLength(2);
  expect(files.find(({ pathAfter }) => pathAfter === 'MEMORY.md')?.after?.trim()).toBe(`# Memory\n\n${KILN}`.trim());
  expect(files.find(({ pathBefore }) => pathBefore === null)?.after).toContain('stall 14');
});

it.each(['index', 'blocks', 'impressions', 'hermes', 'codex'] as const)(
  'the largest cluster of the %s sample archives what it says',
  async (layout) => {
    const { api, root, graph, cluster } = await open(Scratch.ofSample(layout));
    const { parts } = await cluster(graph.clusters[0]!.name);
    const { id, review } = await api.changeLines({
      root,
      action: 'finish',
      places: parts.flatMap(({ places }) => places),
    });
    const { sources } = review.plan.proposals.find((proposal) => proposal.id === id)!;
    const taken = graph.nodes.filter(
      ({ path, line, dormant }) =>
        !dormant && sources.some((at) => at.path === path && at.line <= line && line <= at.endLine),
    );
    expect(taken.map((node) => node.id).sort()).toEqual(parts.flatMap(({ memories }) => memories).sort());
  },
);

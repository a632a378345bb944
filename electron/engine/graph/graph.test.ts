import { describe, expect, test } from 'vitest';
import { note } from '../../testing/maintainer';
import { type Files, treeOf } from '../../testing/trees';
import { builtinAnalyser } from '../judgement/builtin';
import type { Corpus } from '../judgement/types';
import { blocks } from '../layouts/blocks';
import { journal } from '../layouts/journal';
import { audit } from '../plan/audit';
import { ledgerKey } from '../contract/ledger';
import { buildGraph } from './build';
import { dormantNote, storedIn, synapseNote } from './stored';
import type { SynapseKind } from './types';
import { viewOf } from './view';

async function graphOf(files: Files, { notes = {}, hits = {}, layout = journal, analyser = builtinAnalyser } = {}) {
  const clock = { now: new Date('2026-12-25T09:00:00Z'), today: '2026-12-25', timeZone: 'UTC' };
  const situation = { ...clock, layout, disk: treeOf(files), agent: 'pippin', options: {}, threshold: () => 0 };
  const ledger = Object.fromEntries(Object.entries<string>(notes).map(([key, value]) => [ledgerKey.note(key), value]));
  const audited = await audit(situation, ledger, analyser);
  const built = buildGraph(audited, storedIn(ledger, hits));
  const { graph } = viewOf(built, audited);
  const idOf = (words: string) => graph.nodes.find(({ text }) => text.includes(words))?.id ?? '';
  const between = (x: string, y: string) =>
    graph.edges.filter(({ a, b }) => [a, b].includes(idOf(x)) && [a, b].includes(idOf(y)));
  return {
    built,
    graph,
    between,
    node: (words: string) => built.byId.get(idOf(words))!,
    kinds: (x: string, y: string) => between(x, y).map(({ kind }) => kind),
  };
}

const ROOT = {
  'MEMORY.md': `# Memory

## Kiln
- Glaze recipes are in [the book](memory/glazes.md).
- The kiln is serviced by Orrin every spring.
- ~~Firing day is Monday~~
- Firing day is Thursday.

## Shop
- Studio rent: £400
- Wholesale orders ship in recycled crates.
- Parcels leave at noon.
`,
  'USER.md': '- Lives above the studio.\n',
  'memory/glazes.md':
    '# Glazes\n\n- Celadon needs a slow cooling.\n- Tenmoku runs when thick.\n- Never sieve barium indoors.\n',
  'memory/2026-12-01.md': '- Wholesale orders ship in recycled crates\n- 09:00 backup verified\n',
  'memory/2026-12-10.md':
    '- All wholesale orders ship in recycled crates now.\n- Lent a ladder to Orrin.\n- 09:00 backup verified\n',
  'memory/2026-12-20.md': '- Studio rent: £450\n- We decided to drop the market stall.\n',
};

describe('edges', () => {
  test.each([
    ['link', 'Glaze recipes', 'Celadon'],
    ['semantic', 'Wholesale orders', 'All wholesale'],
    ['entity', 'serviced by', 'Lent a ladder'],
    ['temporal', 'Celadon', 'Tenmoku'],
    ['contradiction', '£400', '£450'],
    ['supersession', 'Thursday', 'Monday'],
  ])('%s joins "%s" and "%s"', async (kind, a, b) => {
    expect((await graphOf(ROOT)).kinds(a, b)).toContain(kind);
  });

  test('a fact is distilled from the first journal that said it', async () => {
    const { built } = await graphOf(ROOT);
    const ends = built.edges.filter(({ kind }) => kind === 'distilled-from').map(({ a, b }) => [a, b]);
    expect(ends.flat().map((id) => built.byId.get(id)?.entry.file.path)).toEqual(['MEMORY.md', 'memory/2026-12-01.md']);
  });

  test('embeddings join what shares no word', async () => {
    const judge = async (corpus: Corpus) => {
      const statements = corpus.files.flatMap(({ document }) => document.statements);
      const axisOf = ({ text }: { text: string }, at: number) => (/Celadon|Parcels/.test(text) ? 0 : at + 1);
      const vectorOf = (axis: number) => Float32Array.from({ length: 32 }, (_, at) => Number(at === axis));
      const embeddings = new Map(statements.map((each, at) => [each, vectorOf(axisOf(each, at))]));
      return { ...(await builtinAnalyser.judge(corpus)), embeddings };
    };
    expect((await graphOf(ROOT, { analyser: { judge } })).kinds('Celadon', 'Parcels')).toEqual(['semantic']);
  });

  test('stored synapses decay, override and drop; damaged and dangling ones are passed over', async () => {
    const { node } = await graphOf(ROOT);
    const stored = (a: string, b: string, kind: SynapseKind, strength: number) =>
      synapseNote({ a: node(a).id, b: node(b).id, kind, strength, since: '2026-12-15' });
    const { between, graph } = await graphOf(ROOT, {
      notes: {
        ...stored('Celadon', 'Parcels', 'association', 0.3),
        ...stored('Lent a ladder', 'serviced by', 'entity', 0.8),
        ...stored('Celadon', 'Tenmoku', 'temporal', 0),
        ...synapseNote({ a: 'gone', b: node('Celadon').id, kind: 'association', strength: 1, since: '2026-12-15' }),
        ...dormantNote(node('Tenmoku').id, '2026-12-15'),
        'synapse:entity:a:b': '{',
      },
    });
    expect(between('Celadon', 'Parcels')[0]?.strength).toBeCloseTo(0.3 * 0.98 ** 10, 4);
    expect(between('Lent a ladder', 'serviced by').map(({ strength }) => strength)).toEqual([0.7235]);
    expect(between('Celadon', 'Tenmoku')).toEqual([]);
    expect(graph.edges.flatMap(({ a, b }) => [a, b])).not.toContain('gone');
    expect(graph.nodes.find(({ text }) => text.includes('Tenmoku'))?.dormant).toBe(true);
  });
});

describe('nodes', () => {
  test('priority and decay resistance follow from where and what a memory is', async () => {
    const { node } = await graphOf(ROOT);
    expect(['Parcels', 'Lives above', 'We decided', 'Celadon'].map((words: string) => node(words).priority)).toEqual([
      0, 1, 1, 2,
    ]);
    expect(node('barium').decayResistance).toBeGreaterThan(0.4);
    expect(node('Celadon').decayResistance).toBe(0);
  });

  test('accesses are the other days that restate a memory, and search hits; routine lines have none', async () => {
    const { node } = await graphOf(ROOT);
    const accesses = ['Wholesale orders', 'All wholesale', 'backup', '£400'].map(
      (words: string) => node(words).accesses,
    );
    expect(accesses).toEqual([2, 1, 0, 0]);
    expect((await graphOf(ROOT, { hits: { [node('Celadon').id]: 3 } })).node('Celadon').accesses).toBe(3);
  });

  test('a block is one node, and its front matter has the last word', async () => {
    const fields = {
      type: 'observation',
      created: '2026-12-01',
      priority: '3',
      access_count: '"7"',
      decay_resistance: '0,4',
    };
    const { built } = await graphOf(
      { 'core/kiln.md': note(fields, 'Never open it hot. It cracks.') },
      { layout: blocks },
    );
    expect(built.nodes).toMatchObject([
      { priority: 3, accesses: 7, decayResistance: 0.4, isObservation: true, age: 24 },
    ]);
  });

  test('no secret shows in a text or a name', async () => {
    const secret = `ghp_${'a1B2c3D4e'.repeat(4)}`;
    const { graph } = await graphOf({
      'MEMORY.md': `## Key ${secret}\n- Token ${secret}\n- ${'Far on. '.repeat(30)}${secret}\n`,
      'memory/2026-12-01.md': `- Used ${secret}\n`,
    });
    expect(JSON.stringify(graph).toLowerCase()).not.toContain('a1b2c3d4e');
  });
});

describe('clusters', () => {
  test('are named after headings and titles', async () => {
    const names = (await graphOf(ROOT)).graph.clusters.map(({ name }) => name).join();
    for (const name of ['Kiln', 'Shop', 'Glazes']) expect(names).toContain(name);
  });

  const namesIn = async (files: Files) => (await graphOf(files)).graph.clusters.map(({ name }) => name).sort();

  test('lose a heading’s date, and go by the project and not by the shelf that it is on', async () => {
    const memory = `# Memory
## Active projects
### Kiln rebuild
- Bricks come from Stoke.
- Orrin lays the arch.
### Autumn fair
- Our pitch faces north.
- Bring two trestles.
## Roof leak (2026-06-14)
- Slates slipped above the wheel.
- A bucket stands there.
## Update 2026-07-01
- Prices rose.
- Mugs sell best.
`;
    expect(await namesIn({ 'MEMORY.md': memory, 'SOUL.md': '# Soul\n- Be frank.\n- Keep calm.\n' })).toEqual([
      'Autumn fair',
      'Kiln rebuild',
      'Roof leak',
      'SOUL.md',
      'Update 2026-07-01',
    ]);
  });

  test.each([
    ['Orrin', '- Lent a ladder to Orrin.\n- Paid Orrin for the ladder.\n- Had lunch with Orrin.\n'],
    ['仓库', '- 仓库漏水了。\n- 仓库换锁。\n- 仓库盘点。\n'],
    [
      'Other journal notes',
      '- Took the cat to the vet.\n- The vet has a bad connection.\n- Found the connection under the desk.\n',
    ],
  ])('without a heading, are named by one subject or by none: %s', async (name, text) => {
    expect(await namesIn({ 'memory/2026-12-01.md': text })).toEqual([name]);
  });

  test('on the same subject are one, and titles that differ only in brackets keep them', async () => {
    const files = {
      'memory/a.md': '# Glazes\n- Celadon cools slowly.\n- Tenmoku runs.\n- Shino crawls.\n',
      'memory/b.md': '# glazes\n- Buckets need lids.\n- Stir before dipping.\n- Label each batch.\n',
      'memory/c.md':
        '# Wholesale customers (north of the river)\n- Ada pays late.\n- Crates come back.\n- Vans park free.\n',
      'memory/d.md':
        '# Wholesale customers (abroad, by post)\n- Customs wants forms.\n- Foam costs extra.\n- Insure parcels.\n',
    };
    expect(await namesIn(files)).toEqual(['Glazes', 'Wholesale customers', 'Wholesale customers (abroad, by post)']);
  });

  test('an empty root has none, and a single memory is an orphan in its own', async () => {
    expect((await graphOf({ 'MEMORY.md': '' })).graph).toEqual({ nodes: [], edges: [], clusters: [] });
    expect((await graphOf({ 'MEMORY.md': '## Kiln\n- Fires on Thursdays.\n' })).graph).toMatchObject({
      nodes: [{ orphan: true, cluster: 0 }],
      edges: [],
      clusters: [{ name: 'Kiln', size: 1 }],
    });
  });

  test('a large random root keeps every limit, and gives the same graph twice', async () => {
    let seed = 7;
    const pick = (below: number) => (seed = (seed * 48271) % 0x7fffffff) % below;
    const word = (range: number) => `w${String.fromCharCode(97 + pick(range), 97 + pick(range))}o`;
    const line = () =>
      pick(10) ? `- met ${word(6).toUpperCase()} about ${word(20)} ${word(20)}\n` : '- swept the yard\n';
    const files = Object.fromEntries(
      Array.from({ length: 70 }, (_, at) => [
        `memory/topic-${at}.md`,
        `# Topic ${at % 60}\n\n${Array.from({ length: 1 + pick(8) }, line).join('')}`,
      ]),
    );
    const options = { analyser: { judge: (corpus: Corpus) => builtinAnalyser.judge({ ...corpus, files: [] }) } };
    const { graph } = await graphOf(files, options);
    expect((await graphOf(files, options)).graph).toEqual(graph);
    expect(new Set(graph.nodes.map(({ id }) => id)).size).toBe(graph.nodes.length);
    expect(graph.clusters.length).toBeLessThanOrEqual(48 + 2);
    expect(new Set(graph.clusters.map(({ name }) => name)).size).toBe(graph.clusters.length);
    expect(graph.clusters.reduce((sum, { size }) => sum + size, 0)).toBe(graph.nodes.length);
    for (const [kind, most] of Object.entries({ semantic: 10, entity: 20, temporal: 5 })) {
      const degrees = new Map<string, number>();
      for (const { a, b } of graph.edges.filter((edge) => edge.kind === kind))
        for (const id of [a, b]) degrees.set(id, (degrees.get(id) ?? 0) + 1);
      expect(Math.max(...degrees.values())).toBeLessThanOrEqual(most);
    }
  });
});

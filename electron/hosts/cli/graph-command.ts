import { type Command, Option } from 'commander';
import { EDGE_KINDS, type Graph } from '@shared/graph';
import { ANALYSIS_LEVELS, type AnalysisLevel, LAYOUT_NAMES, type LayoutName } from '@shared/plan';
import { count, shorten } from '@shared/wording';
import { instant } from './arguments';
import { type CommandContext, print } from './context';

interface Flags {
  json?: boolean;
  now?: Date;
  layout?: LayoutName;
  analysis?: AnalysisLevel;
}

const STRONGEST_SHOWN = 5;

export function addGraphCommand(program: Command, context: CommandContext): void {
  program
    .command('graph')
    .description("show how a root's memories hang together; writes nothing in it")
    .argument('<root>', "the agent's folder")
    .option('--json', 'print every node, edge and cluster as JSON')
    .option('--now <iso>', 'measure resonance as of this time', instant)
    .addOption(new Option('--layout <name>', 'skip detection').choices(LAYOUT_NAMES))
    .addOption(new Option('--analysis <level>', 'how statements are compared').choices(ANALYSIS_LEVELS))
    .action(async (root: string, { json, ...request }: Flags) => {
      const graph = await context.api.scanGraph({ root, ...request });
      print(context, json, graph, () => summaryOf(graph));
    });
}

function summaryOf({ nodes, edges, clusters }: Graph): string {
  if (nodes.length === 0) return 'This root holds no memories yet.\n';
  const counted = (amounts: (readonly [number, string])[]): string =>
    amounts.flatMap(([amount, label]) => (amount ? [count(amount, label, label)] : [])).join(', ') || 'none';
  const kinds = EDGE_KINDS.map((kind) => [edges.filter((edge) => edge.kind === kind).length, kind] as const);
  const marks = [
    [nodes.filter(({ conflict }) => conflict).length, 'in conflict'],
    [nodes.filter(({ orphan }) => orphan).length, 'orphaned'],
    [nodes.filter(({ dormant }) => dormant).length, 'dormant'],
  ] as const;
  const strongest = nodes.toSorted((a, b) => b.resonance - a.resonance).slice(0, STRONGEST_SHOWN);
  return [
    `${count(nodes.length, 'memory', 'memories')} in ${count(clusters.length, 'cluster')}`,
    `Connections: ${counted(kinds)}`,
    `Marked: ${counted([...marks])}`,
    '\nClusters',
    ...clusters.map(({ name, size }) => `${String(size).padStart(6)}  ${name}`),
    '\nHighest resonance',
    ...strongest.map(
      ({ resonance, text, path, line }) => `${resonance.toFixed(1).padStart(6)}  ${shorten(text)}  (${path}:${line})`,
    ),
    '',
  ].join('\n');
}

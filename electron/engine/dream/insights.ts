import type { Quote } from '@shared/plan';
import { groupBy } from '../collections';
import type { MemoryGraph, MemoryNode } from '../graph/types';
import type { Entry } from '../judgement/types';
import type { Audit } from '../plan/audit';

/** A reader's `insight` finding, placed in the graph. */
export interface ReaderInsight {
  id: string;
  text: string;
  sure: boolean;
  sources: Quote[];
  /** The memories on each source's lines. A heading, or a file that is not judged, has none. */
  cited: MemoryNode[][];
}

/** Those that rest only on sound lines, the sure ones first. */
export function readerInsights(
  { reading, mask }: Audit,
  graph: MemoryGraph,
  isSound: (entry: Entry) => boolean,
): ReaderInsight[] {
  const byFile = groupBy(graph.nodes, ({ entry }) => entry.file.path);
  const nodesAt = ({ path, line, endLine }: Quote): MemoryNode[] =>
    (byFile.get(path) ?? []).filter(({ entries }) =>
      entries.some(({ statement }) => statement.line <= endLine && statement.endLine >= line),
    );
  return reading.insights
    .map(({ id, why, sure, sources }) => ({
      ...{ id, sure, text: mask(why) },
      sources: sources.map(({ path, line, endLine, text }) => ({ path, line, endLine, text: mask(text) })),
      cited: sources.map(nodesAt),
    }))
    .filter(({ cited }) => cited.flat().every(({ entries }) => entries.every(isSound)))
    .sort((a, b) => Number(b.sure) - Number(a.sure));
}

export function liesIn(members: MemoryNode[], { cited }: ReaderInsight): boolean {
  return cited.every((nodes) => nodes.some((node) => members.includes(node)));
}

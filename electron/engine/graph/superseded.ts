import { groupBy, lastAtMost } from '../collections';
import { textField } from '../documents/fields';
import { SUPERSEDED } from '../text/lexicon';
import { sourceFileOf } from '../judgement/source-file';
import type { Entry } from '../judgement/types';
import { LIKE_MEANING } from '../text/similarity';
import type { Audit } from '../plan/audit';
import { stemOf } from '../tree/paths';
import { leadsOf } from './synapses';
import type { MemoryNode } from './types';

/** A statement that no longer holds, and the memory that took its place. */
export interface Supersession {
  entry: Entry;
  successor: MemoryNode;
}

/** How many statements away from a struck line its replacement is looked for. */
const REACH = 3;

function* struckLines(nodes: MemoryNode[], { judgement }: Audit): Iterable<Supersession> {
  for (const [file, members] of groupBy(nodes, ({ entry }) => entry.file)) {
    const starts = members.map(({ entry }) => entry.statement.start);
    for (const statement of file.document.statements.filter(({ struck }) => struck)) {
      const at = lastAtMost(starts, statement.start) + 1;
      const [best] = members
        .slice(Math.max(0, at - REACH), at + REACH)
        .map((node) => ({ node, likeness: judgement.similarity(statement.text, node.text) }))
        .sort((a, b) => b.likeness - a.likeness);
      if (best && best.likeness >= LIKE_MEANING) yield { entry: { file, statement }, successor: best.node };
    }
  }
}

function* supersededFiles(nodes: MemoryNode[], { situation: { disk, layout } }: Audit): Iterable<Supersession> {
  const leads = leadsOf(nodes);
  const namesOf = (path: string): (string | undefined)[] => {
    const document = disk.document(path);
    return [path, stemOf(path), `${stemOf(path)}.md`, document.title, textField(document, 'doc-id')];
  };
  const named = new Map<string | undefined, MemoryNode>();
  const replacing = new Map<string | undefined, MemoryNode>();
  for (const lead of leads.values()) {
    for (const name of namesOf(lead.entry.file.path)) if (name) named.set(name, lead);
    const replaced = textField(lead.entry.file.document, 'supersedes');
    if (replaced) replacing.set(replaced, lead);
  }
  for (const path of disk.paths()) {
    const kind = disk.isRead(path) ? layout.classify(disk, path) : null;
    if (!kind) continue;
    const document = disk.document(path);
    const saying = kind.retired ? document.statements.filter(({ text }) => SUPERSEDED.test(text)) : [];
    const successor = [
      named.get(textField(document, 'superseded-by')),
      ...namesOf(path).map((name) => replacing.get(name)),
      ...saying.flatMap(({ links }) => links.map((link) => leads.get(disk.links.resolve(path, link) ?? ''))),
    ].find((node) => node && node.entry.file.path !== path);
    const [statement] = document.statements;
    if (successor && statement) yield { entry: { file: sourceFileOf(disk, path, kind), statement }, successor };
  }
}

export function supersessionsOf(nodes: MemoryNode[], audit: Audit): Supersession[] {
  return [...supersededFiles(nodes, audit), ...struckLines(nodes, audit)];
}

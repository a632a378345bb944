import { groupBy } from '../../collections';
import type { Check, Rule } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { indexOf, titleOf, topicsOf, typeOf } from './files';
import { HOOK_LENGTH, isListing, navigationOf, pointersIn, pointerWriter } from './pointers';

function orphansOf(tree: Tree): string[] {
  if (!tree.isRead(indexOf(tree))) return [];
  const { listed } = navigationOf(tree);
  return topicsOf(tree).filter((path) => !listed.has(path) && tree.text(path).trim() !== '');
}

export const orphanFindings: Check = ({ disk }) =>
  orphansOf(disk).map((path) => ({
    kind: 'orphan',
    path,
    line: 1,
    message: `${indexOf(disk)} does not point to this file, so the agent may never open it. List it, or move it to archive/.`,
  }));

export const listOrphans: Rule = {
  name: 'list-orphans',
  *propose(context) {
    const { tree } = context;
    const index = indexOf(tree);
    const lineFor = pointerWriter(tree, context.threshold(HOOK_LENGTH));
    const sections = sectionsByType(tree);
    const orphans = orphansOf(tree);
    const listings = orphans.filter((path) => isListing(tree, path));
    const comeWithListing = new Set(listings.flatMap((path) => pointersIn(tree, path).map(({ target }) => target)));
    for (const path of orphans) {
      const { statements, problems } = tree.document(path);
      const title = titleOf(tree, path);
      if (problems.length || context.holdsSecret(title)) continue;
      if (comeWithListing.has(path) && !listings.includes(path)) continue;
      const summary = statements.find(({ struck }) => !struck);
      const isShown = summary && !context.holdsSecret(summary.kind === 'description' ? summary.raw : tree.text(path));
      const section = sections.get(typeOf(tree, path));
      yield {
        kind: 'index',
        identity: [tree.originPath(path)],
        title: `List “${title}” in ${index}`,
        reason: `Nothing in ${index} points to ${path}, so the agent may never open it. Reject this if it is unlisted on purpose.`,
        risk: 'safe',
        sources: [tree.quote(path, summary)],
        operations: [{ op: 'append', path: index, section, text: lineFor(path, title, isShown ? summary.text : '') }],
        tally: [{ group: 'index', action: 'listed', count: 1 }],
      };
    }
  },
};

/** For each type of memory, the heading under which most files of that type are listed. */
function sectionsByType(tree: Tree): Map<string, string | undefined> {
  const index = indexOf(tree);
  const sections = new Map<string, string | undefined>(
    tree.document(index).headings.map(({ text }) => [text.toLowerCase().replace(/s$/, ''), text]),
  );
  const pointers = pointersIn(tree, index).filter(({ target }) => target !== null);
  for (const [type, group] of groupBy(pointers, ({ target }) => typeOf(tree, target ?? ''))) {
    const byHeading = [...groupBy(group, ({ statement }) => statement.headings.at(-1))];
    if (!sections.has(type)) sections.set(type, byHeading.sort((a, b) => b[1].length - a[1].length)[0]?.[0]);
  }
  return sections;
}

import { dayInPath, dayInUtc } from '../../documents/dates';
import { generatedBlock, replaceSpan } from '../../rules/edits';
import type { Rule } from '../../contract/types';
import { nameOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { isSound, memoryFolder } from './places';
import { distils, isMarked, pendingFacts } from './window';

const RUN_NOTE = 'run';

/** Marks each finished journal that has no durable fact left to give. */
export const markJournals: Rule = {
  name: 'mark-journals',
  derived: true,
  *propose(context) {
    const { tree, today } = context;
    if (!context.options.markJournals) return;
    const waiting = new Set(pendingFacts(context).flatMap(({ entries }) => entries.map(({ file }) => file.path)));
    const isCited = citations(tree);
    for (const path of distils(context)) {
      // Saved sessions are named by the UTC date, so a day must be over in both zones.
      const day = dayInPath(path) ?? today;
      const isFinished = day < today && day < dayInUtc(context.now);
      if (!isFinished || waiting.has(path) || isMarked(tree, path) || !isSound(tree, path) || !tree.text(path).trim())
        continue;
      const text = `<!-- consolidated to MEMORY.md on ${today} -->\n`;
      const at = isCited(path) ? tree.text(path).length : (tree.document(path).frontMatter?.end ?? 0);
      yield {
        kind: 'mark',
        identity: [path],
        title: `Mark ${path} as consolidated`,
        reason: `Its day is over and nothing durable is left to add.${isCited(path) ? ' The mark goes at the end, so that cited line numbers stay right.' : ''}`,
        risk: 'safe',
        sources: [],
        operations: [replaceSpan(path, { start: at, end: at }, text)],
      };
    }
  },
};

/** Tells whether anything counts on a journal's line numbers. OpenClaw's recall store does, for any journal. */
function citations(tree: Tree): (path: string) => boolean {
  if (tree.surroundings.unentered.some((folder) => nameOf(folder) === '.dreams')) return () => true;
  const cited = new Set<string>();
  for (const path of tree.paths()) {
    const text = tree.text(path);
    for (const { index } of text.matchAll(/\.md(?::\d|#L\d)/g)) {
      const before = text.slice(Math.max(0, index - 200), index);
      const name = `${before.split(/[/:=`(\n]/).at(-1) ?? ''}.md`;
      cited.add(name).add(name.slice(name.lastIndexOf(' ') + 1));
    }
  }
  return (path) => cited.has(nameOf(path));
}

/** Leaves the report in today's journal: once a day, and again only for a run that changes something. */
export const runNote: Rule = {
  name: 'run-note',
  derived: true,
  *propose(context) {
    const { tree, today } = context;
    if (!context.options.runNote) return;
    const wanted = `${memoryFolder(tree)}/${today}.md`;
    const path = tree.find(wanted) ?? wanted;
    if (tree.has(path) && !isSound(tree, path)) return;
    const isNoted = tree.document(path).generated.some(({ by, name }) => by === 'winnow' && name === RUN_NOTE);
    if (isNoted && tree.paths().every((each) => tree.changedBy(each).length === 0)) return;
    yield {
      kind: 'report',
      identity: [path],
      title: `Note this run in ${path}`,
      reason: 'It tells the agent that its memory was maintained, and is never distilled.',
      risk: 'safe',
      sources: [],
      operations: [{ op: 'append', path, text: generatedBlock(RUN_NOTE, context.report()), template: `# ${today}\n` }],
    };
  },
};

import { count, shorten } from '@shared/wording';
import { unique } from '../collections';
import type { Draft } from '../contract/draft';
import type { FileClass } from '../contract/files';
import type { Statement } from '../documents/types';
import { isPromoted } from '../judgement/duplicates/guards';
import type { DuplicateGroup } from '../judgement/types';
import type { Operation } from '../tree/operations';
import { correctedNote } from './corrections/correction';
import { removeStatement, replaceSpan } from './edits';
import type { Rule, RuleContext } from '../contract/types';

interface Copy {
  path: string;
  statement: Statement;
  file: FileClass;
  /** The agent's software copied it from a journal. */
  isPromoted: boolean;
  isFullest: boolean;
  /** Its text stays as it is. */
  isKept: boolean;
}

/** Files to leave out of a merge, such as one that is about to be archived, pruned or merged as a whole. */
type Exclusion = (context: RuleContext) => (path: string) => boolean;

/** Keeps one copy of a statement that long-term memory holds several times. */
export function mergeDuplicates(exclusion: Exclusion = () => () => false): Rule {
  return {
    name: 'merge-duplicates',
    *propose(context) {
      const isExcluded = exclusion(context);
      for (const group of context.judgement.duplicates) {
        const copies = copiesOf(group, context).filter(({ path }) => !isExcluded(path));
        const draft = merge(copies, context);
        if (draft) yield draft;
      }
    },
  };
}

function copiesOf(group: DuplicateGroup, context: RuleContext): Copy[] {
  const { tree, layout } = context;
  return group.entries.flatMap((entry) => {
    const now = tree.follow(entry);
    const file = now && layout.classify(tree, now.path);
    if (!now || !file || context.recall(correctedNote(now.statement.text))) return [];
    const isKept = file.role === 'identity' || Boolean(file.keepsText) || context.isPinned(now.path, now.statement);
    return [
      {
        ...now,
        isPromoted: isPromoted(entry),
        file,
        isKept,
        isFullest: group.identical || entry.statement === group.fullest.statement,
      },
    ];
  });
}

function merge(copies: Copy[], context: RuleContext): Draft | undefined {
  const { tree } = context;
  const rank = (copy: Copy): number =>
    (copy.file.role === 'identity' && copy.isFullest ? 32 : 0) +
    // The agent's software drops its own promotions when it needs room, so none may be the last copy.
    (copy.isPromoted ? 0 : 16) +
    (copy.file.role === 'index' ? 8 : 0) +
    (isRemovable(copy, context) ? 0 : 4) +
    (copy.isKept ? 2 : 0) +
    Number(copy.isFullest);
  const [survivor, ...others] = copies.toSorted((a, b) => rank(b) - rank(a));
  const fullest = survivor?.isFullest ? survivor : others.find((copy) => copy.isFullest);
  if (!survivor || !fullest) return undefined;

  const isReworded =
    fullest !== survivor && !survivor.isKept && isProse(survivor) && isProse(fullest) && !hasLinks(survivor);
  const keeper = isReworded ? fullest : survivor;
  const targets = new Set(keeper.statement.links.map((link) => tree.links.resolve(keeper.path, link)));
  const removed = others.filter(
    (copy) =>
      isRemovable(copy, context) &&
      (isReworded || survivor.isFullest || copy !== fullest) &&
      copy.statement.links.every((link) => targets.has(tree.links.resolve(copy.path, link))),
  );
  if (removed.length === 0) return undefined;

  const takesWording = isReworded && removed.includes(fullest);
  const wording = takesWording ? tree.links.carry(fullest.path, fullest.statement, survivor.path) : undefined;
  return draftOf({ survivor, removed, wording, said: keeper.statement.text }, context);
}

interface Merge {
  survivor: Copy;
  removed: Copy[];
  /** What the survivor then says, if that changes. */
  wording: string | undefined;
  said: string;
}

function draftOf({ survivor, removed, wording, said }: Merge, context: RuleContext): Draft {
  const { tree } = context;
  const operations: Operation[] = removed.map(({ path, statement }) => removeStatement(tree, path, statement));
  if (wording !== undefined)
    operations.push(
      replaceSpan(
        survivor.path,
        survivor.statement,
        context.reword({
          task: 'merge',
          sources: [survivor, ...removed].map(({ statement }) => statement.raw),
          extractive: wording,
        }),
      ),
    );
  const involved = [survivor, ...removed];
  const identical = removed.every(({ statement }) => statement.raw === survivor.statement.raw);
  const placeOf = ({ path, statement }: Copy): string => [path, ...statement.headings, ...statement.parents].join('\n');
  const isSafe = identical && removed.every((copy) => placeOf(copy) === placeOf(survivor));
  const why = survivor.file.role === 'index' ? ', which the agent always loads,' : '';
  return {
    kind: 'merge',
    identity: involved.flatMap(({ path, statement }) => [tree.originPath(path), statement.text]),
    title: `Merge ${count(involved.length, 'copy', 'copies')} of “${shorten(said)}”`,
    reason:
      `${identical ? 'The same words stand' : 'The same thing is said'} in ${count(involved.length, 'place')}. ` +
      `The copy in ${survivor.path}${why} stays${wording === undefined ? '' : ' and takes the fuller wording'}.`,
    risk: isSafe ? 'safe' : 'review',
    sources: involved.map(({ path, statement }) => tree.quote(path, statement)),
    operations,
    tally: unique(removed.map(({ file }) => file.store)).map((group) => ({
      group,
      action: 'merged',
      count: removed.filter(({ file }) => file.store === group).length,
    })),
  };
}

/** A sentence is not cut out of its paragraph, and a file's only statement is left to the rules that merge whole files. */
function isRemovable({ path, statement, isKept }: Copy, { tree }: RuleContext): boolean {
  const hasCompany = tree
    .document(path)
    .statements.some((other) => other !== statement && other.kind !== 'description');
  const isWhole =
    tree.text(path)[statement.extent.end - 1] === '\n' &&
    statement.kind !== 'description' &&
    statement.kind !== 'record';
  return !isKept && !statement.hasChildren && isWhole && hasCompany;
}

function isProse({ statement }: Copy): boolean {
  return statement.kind === 'bullet' || statement.kind === 'sentence';
}

function hasLinks({ statement }: Copy): boolean {
  return statement.links.length > 0;
}
